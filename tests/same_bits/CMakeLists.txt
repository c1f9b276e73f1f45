# A host project of its own, so that `run` can build it for platforms that have no cmocka.
cmake_minimum_required(VERSION 3.16)
project(same_bits LANGUAGES C)

add_subdirectory(../.. bidama)

# The scenes are made outside the library, and need the same care.
add_compile_options(-ffp-contract=off -fno-tree-vectorize)
include(../support/support.cmake)
add_executable(golden golden.c)
target_link_libraries(golden PRIVATE bidama_support)
