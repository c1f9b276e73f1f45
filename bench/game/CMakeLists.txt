find_package(PkgConfig REQUIRED)
pkg_check_modules(BENCH_SDL2 REQUIRED IMPORTED_TARGET sdl2)

add_executable(bench_game frames.c rest.c)
target_link_libraries(bench_game PRIVATE game_core PkgConfig::BENCH_SDL2)
target_compile_definitions(bench_game PRIVATE GAME_PROGRAM="$<TARGET_FILE:bidama_game>")
add_dependencies(bench_game bidama_game)
