add_library(game_sound STATIC sound.c)
target_include_directories(game_sound PUBLIC ..)
target_link_libraries(game_sound PUBLIC m)
