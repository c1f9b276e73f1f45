bidama_test(link link.c LIBRARIES game_storage)
target_compile_definitions(test_link PRIVATE FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
bidama_fuzzer(link fuzz_link.c LIBRARIES game_storage)
