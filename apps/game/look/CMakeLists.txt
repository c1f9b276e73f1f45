add_library(game_look STATIC look.c stage.c)
target_include_directories(game_look PUBLIC .. ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(game_look PUBLIC common_looks bidama_static)
