# The link codec. It needs no window, so that it can be tested and fuzzed alone.
set(storage ${CMAKE_CURRENT_LIST_DIR}/storage)
add_library(game_link STATIC ${storage}/link.c ${storage}/link_bytes.c ${storage}/version1_tables.c)
target_include_directories(game_link PUBLIC ${CMAKE_CURRENT_LIST_DIR} ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(game_link PUBLIC game_look bidama_rules)
