foreach(name rows shapes)
  bidama_test(segment_${name} ${name}.c LIBRARIES bidama_io_static)
  target_compile_definitions(test_segment_${name} PRIVATE
    SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples/")
endforeach()

# The files in samples/ are their seeds.
foreach(format ROWS GEOJSON WKT OBJ SVG)
  string(TOLOWER ${format} name)
  bidama_fuzzer(segment_${name} fuzz.c LIBRARIES bidama_io_static)
  target_compile_definitions(fuzz_segment_${name} PRIVATE FORMAT=BD_DRAWING_${format})
endforeach()
