include(../support/support.cmake)

foreach(name advance balls brute_force contacts events gas large lasting memory queries refusals
             repeatable scales)
  bidama_test(world_${name} ${name}.c LIBRARIES bidama_support)
endforeach()

find_package(Threads REQUIRED)
bidama_test(world_threads threads.c LIBRARIES bidama_support Threads::Threads)
set_tests_properties(world_threads PROPERTIES LABELS threads)

add_subdirectory(soak)

add_executable(golden ../same_bits/golden.c)
target_link_libraries(golden PRIVATE bidama_support)
set_target_properties(golden PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_test(NAME golden COMMAND golden)
