# The library's tests as WebAssembly: the target node_tests builds them, and node_tests.txt holds a
# pattern of their names for CTest.

# Debian has no cmocka for WebAssembly. Its header serves, with a few of its functions written here.
add_library(cmocka STATIC cmocka_for_node.c)
target_include_directories(cmocka PRIVATE ..)
target_link_libraries(cmocka PRIVATE bidama_static)
target_compile_options(cmocka PUBLIC -idirafter/usr/include)
target_compile_definitions(cmocka PUBLIC _UINTPTR_T_DEFINED) # or the header guesses it wrong

set(programs golden test_link test_rules_opponent)
get_directory_property(folders DIRECTORY ${PROJECT_SOURCE_DIR}/tests SUBDIRECTORIES)
list(FILTER folders INCLUDE REGEX "/(math|geometry|physics|world|features|presets)$")
foreach(folder IN LISTS folders)
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  list(FILTER targets INCLUDE REGEX "^test_")
  list(APPEND programs ${targets})
endforeach()

add_custom_target(node_tests)
set(names "")
foreach(program IN LISTS programs)
  get_target_property(libraries ${program} LINK_LIBRARIES)
  if(NOT libraries MATCHES "gmp|Threads")
    target_link_options(${program} PRIVATE -O1 -sWASM_ASYNC_COMPILATION=0 -sALLOW_MEMORY_GROWTH=1
      -sNODERAWFS=1 -sEXIT_RUNTIME=1)
    add_dependencies(node_tests ${program})
    string(REGEX REPLACE "^test_" "" name ${program})
    list(APPEND names ${name})
  endif()
endforeach()
list(JOIN names "|" pattern)
file(WRITE ${PROJECT_BINARY_DIR}/node_tests.txt "^(${pattern})$")
