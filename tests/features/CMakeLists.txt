include(../support/support.cmake)

foreach(name arcs flight gravity moving_walls pressing reading saving sensing)
  bidama_test(world_${name} ${name}.c LIBRARIES bidama_support)
endforeach()
target_compile_definitions(test_world_saving PRIVATE FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
bidama_fuzzer(saved_world fuzz_saved_world.c LIBRARIES bidama_support)
