find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2>=2.0.18)

add_executable(bidama_game main.c options.c scene_files.c speaker.c store.c window.c)
set_target_properties(bidama_game PROPERTIES OUTPUT_NAME bidama-game)
target_compile_definitions(bidama_game PRIVATE _XOPEN_SOURCE=700)
target_link_libraries(bidama_game PRIVATE game_core game_sound game_headless common PkgConfig::SDL2)
