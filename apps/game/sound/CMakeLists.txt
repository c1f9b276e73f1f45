add_library(game_sound STATIC sound.c)
target_include_directories(game_sound PUBLIC .. PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(game_sound PUBLIC bidama_static)
