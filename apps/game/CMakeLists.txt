add_subdirectory(look)
add_subdirectory(render)
add_subdirectory(sound)

# Drop's levels are scene files, compiled in.
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
file(GLOB levels CONFIGURE_DEPENDS levels/*.json)
add_custom_command(OUTPUT level_data.c
  COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/levels/embed.py level_data.c ${levels}
  DEPENDS levels/embed.py ${levels} VERBATIM)

# Positions and their stored forms. These need no window, so that they can be tested and fuzzed alone.
add_library(game_storage STATIC words/words.c
  storage/bytes.c storage/fields.c storage/link.c storage/settings.c storage/version1.c
  storage/version1_tables.c storage/version2.c storage/version2_scene.c
  model/editor.c model/game_state.c model/mode.c model/playback.c model/preview.c model/table.c
  model/games/marble.c model/games/marble_hint.c
  model/drop/drop.c model/drop/levels.c model/drop/pieces.c model/drop/solver.c level_data.c)
target_link_libraries(game_storage PUBLIC game_look bidama_rules)

# The game itself, which knows no window, file or device.
add_library(game_core STATIC describe.c game.c
  input/actions.c input/input.c input/keys.c input/pointer.c input/sliders.c
  ui/crowd.c ui/draw/controls.c ui/draw/help.c ui/draw/interface.c ui/draw/score.c
  ui/draw/flight.c ui/draw/world.c ui/draw/icons.c ui/impacts.c ui/status.c ui/view.c
  ui/draw/start_screen.c ui/marble_status.c ui/marble_view.c
  ui/drop_status.c ui/draw/board.c ui/layout/board.c
  ui/layout/bars.c ui/layout/controls.c ui/layout/dialogs.c ui/layout/marble.c
  ui/layout/start_screen.c ui/layout/table.c ui/verdict.c
  session/aim.c session/computer.c session/edit.c session/keep.c
  session/open.c session/share.c session/store.c session/turn.c)
target_include_directories(game_core PUBLIC .)
target_link_libraries(game_core PUBLIC game_render game_storage bidama_rules m)

if(EMSCRIPTEN)
  include(platform/web/web.cmake)
else()
  add_subdirectory(platform/headless)
  add_subdirectory(platform/desktop)
endif()
