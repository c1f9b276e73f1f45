foreach(name numbers text scene_reading scene_updates scene_writing)
  bidama_test(${name} ${name}.c LIBRARIES bidama_io_static)
endforeach()
target_compile_definitions(test_scene_writing PRIVATE _POSIX_C_SOURCE=200809L)

foreach(name scene text)
  bidama_fuzzer(${name} fuzz_${name}.c LIBRARIES bidama_io_static)
endforeach()
