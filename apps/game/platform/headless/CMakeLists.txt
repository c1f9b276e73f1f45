add_library(game_offscreen STATIC offscreen.c)
target_link_libraries(game_offscreen PUBLIC game_render PRIVATE ${CMAKE_DL_LIBS})

add_library(game_headless STATIC animation.c command.c png.c)
target_compile_definitions(game_headless PRIVATE _XOPEN_SOURCE=700)
target_include_directories(game_headless SYSTEM PRIVATE ${BIDAMA_STB_INCLUDE})
target_link_libraries(game_headless PUBLIC game_offscreen common)
