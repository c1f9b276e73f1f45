add_library(call_sequence STATIC call_sequence.c)
target_link_libraries(call_sequence PUBLIC bidama_support)
bidama_fuzzer(calls fuzz_calls.c LIBRARIES call_sequence)

add_executable(soak soak.c)
target_link_libraries(soak PRIVATE call_sequence)
set_target_properties(soak PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
foreach(kind shots presets jumps awkward boards machines calls gas)
  add_test(NAME soak_${kind} COMMAND soak ${kind})
endforeach()

# Rare cases that the quick share does not reach.
add_test(NAME soak_creeping_rack_gains_no_energy COMMAND soak jumps 1 4748)
add_test(NAME soak_jammed_balls_on_cloth_sleep COMMAND soak jumps 1 14368)
add_test(NAME soak_heavy_wedge_in_a_bowl COMMAND soak boards 1 8914)
add_test(NAME soak_moving_ring_presses_on_a_wall COMMAND soak machines 1 2040)
add_test(NAME soak_wedge_jammed_by_friction COMMAND soak machines 1 11057)
