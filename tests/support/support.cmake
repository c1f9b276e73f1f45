# Scenes and checks that the tests, the fuzzer and the benchmarks share. None of it needs cmocka.
include_guard(GLOBAL)
set(sources audit.c awkward.c boards.c brute_force.c clouds.c jumps.c ledger.c polynomial.c scenes.c)
list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
add_library(bidama_support STATIC ${sources})
target_include_directories(bidama_support PUBLIC
  ${CMAKE_CURRENT_LIST_DIR}/.. ${CMAKE_CURRENT_LIST_DIR}/../../src)
target_link_libraries(bidama_support PUBLIC bidama_static)

# The fuzzer should explore the library, not the code that checks it.
if(BIDAMA_FUZZ)
  target_compile_options(bidama_support PRIVATE -O2 -fno-sanitize=all)
endif()
