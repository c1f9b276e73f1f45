if(EMSCRIPTEN)
  return()
endif()

add_library(test_player STATIC player.c)
target_include_directories(test_player PRIVATE ..)
target_compile_definitions(test_player PUBLIC FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
target_link_libraries(test_player PUBLIC game_core)

foreach(part marble table calls sharing interface keeping accidents release_1)
  bidama_test(game_${part} ${part}.c LIBRARIES test_player)
endforeach()
if(BIDAMA_TOOLS)
  bidama_test(game_drop drop.c LIBRARIES test_player bidama_io_static)
  target_compile_definitions(test_game_drop PRIVATE LEVELS="${PROJECT_SOURCE_DIR}/apps/game/levels")
endif()
bidama_test(game_monkey monkey.c LIBRARIES test_player game_offscreen)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
foreach(part Marble EveryMode Desktop Mistakes)
  add_test(NAME game_window_${part} COMMAND Python3::Interpreter -B
    ${CMAKE_CURRENT_SOURCE_DIR}/test_window.py $<TARGET_FILE:bidama_cli> ${part})
endforeach()
