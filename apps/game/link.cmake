# The link codec. It needs no window, so that it can be tested and fuzzed alone.
add_library(game_link STATIC ${CMAKE_CURRENT_LIST_DIR}/link.c ${CMAKE_CURRENT_LIST_DIR}/link_bytes.c)
target_include_directories(game_link PUBLIC ${CMAKE_CURRENT_LIST_DIR})
target_link_libraries(game_link PUBLIC bidama_rules)
