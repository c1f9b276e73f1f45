add_subdirectory(look)
add_subdirectory(render)
add_subdirectory(sound)
include(link.cmake)

# The game itself, which knows no window, file or device.
add_library(game_core STATIC
  aim.c computer.c describe.c edit.c flow.c game.c impacts.c share.c storage/settings.c
  input/actions.c input/input.c input/keys.c input/pointer.c input/sliders.c
  play/editor.c play/marble.c play/marble_hint.c play/mode.c play/playback.c play/preview.c play/table.c
  ui/crowd.c ui/dialogs.c ui/draw_controls.c ui/draw_help.c ui/draw_interface.c
  ui/draw_score.c ui/draw_world.c ui/icons.c ui/layout.c ui/status.c ui/view.c ui/words.c)
target_include_directories(game_core PUBLIC .)
target_link_libraries(game_core PUBLIC game_render game_link bidama_rules m)

if(EMSCRIPTEN)
  include(platform/web.cmake)
else()
  add_subdirectory(platform/headless)
  add_subdirectory(platform/desktop)
endif()
