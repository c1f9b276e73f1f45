# At contact the centers are 0.6 apart in x and 0.8 in y, so the target takes 8 along (0.6, 0.8).
add_test(NAME example_console COMMAND example_console)
set_tests_properties(example_console PROPERTIES PASS_REGULAR_EXPRESSION
  "^hit at t = 0.92\nball 0 leaves at .-4.8, 3.6.\nball 1 leaves at .4.8, 6.4.\n$")

if(TARGET prog10)
  add_test(NAME example_prog10
    COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/prog10.py $<TARGET_FILE:prog10>)
  # Mesa never frees its own state.
  set_tests_properties(example_prog10 PROPERTIES
    TIMEOUT 120 ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
endif()

if(TARGET breakout)
  add_test(NAME example_arcade COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/arcade.py
    $<TARGET_FILE:breakout> $<TARGET_FILE:air_hockey>)
  set_tests_properties(example_arcade PROPERTIES
    TIMEOUT 120 ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
endif()
