foreach(name eight_ball called_shots nine_ball snooker flight points placing opponent hints)
  bidama_test(rules_${name} ${name}.c table.c LIBRARIES bidama_rules)
endforeach()

# Computer against computer. `matches 50` is the full run; the test plays a share of it.
add_executable(matches matches/matches.c matches/newcomer.c)
set_target_properties(matches PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_include_directories(matches PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(matches PRIVATE bidama_rules cmocka)
add_test(NAME rules_matches COMMAND matches 1)
add_test(NAME rules_newcomer COMMAND matches 24 newcomer easy)

bidama_test(rules_games games.c)
set_tests_properties(rules_games PROPERTIES LABELS threads)
if(BIDAMA_TOOLS)
  bidama_test(rules_documents documents.c LIBRARIES bidama_io_static)
endif()
bidama_fuzzer(game_state fuzz_state.c)
