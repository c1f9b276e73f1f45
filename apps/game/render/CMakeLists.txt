# game_render draws into any OpenGL context.

# These serve the build machine, also when the game is compiled for the browser.
set(font_folders /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
  $ENV{HOME}/Library/Fonts)
find_program(BIDAMA_HB_SUBSET hb-subset NO_CMAKE_FIND_ROOT_PATH)
find_path(BIDAMA_STB_INCLUDE stb_truetype.h PATHS /usr/include PATH_SUFFIXES stb
  NO_CMAKE_FIND_ROOT_PATH)
if(NOT BIDAMA_HB_SUBSET OR NOT BIDAMA_STB_INCLUDE)
  message(FATAL_ERROR "The game needs hb-subset and stb (Debian: libharfbuzz-bin, libstb-dev). "
    "Install them, or pass -DBIDAMA_GAME=OFF.")
endif()

function(bidama_embed output)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} "-DFILES=${ARGN}" -DOUTPUT=${output}
      -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
    DEPENDS ${ARGN} embed.cmake VERBATIM)
endfunction()

file(GLOB_RECURSE worded_sources CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/apps/game/*.[ch] ${PROJECT_SOURCE_DIR}/src/rules/*.[ch]
  ${PROJECT_SOURCE_DIR}/apps/game/levels/*.json)

function(bidama_subset_font name weight)
  find_file(BIDAMA_FONT_${weight}
    NAMES Mplus1-${weight}.otf MPLUS1-${weight}.otf Mplus1-${weight}.ttf MPLUS1-${weight}.ttf
    PATHS ${font_folders} PATH_SUFFIXES opentype/mplus truetype/mplus mplus OTF TTF
    NO_CMAKE_FIND_ROOT_PATH)
  if(NOT BIDAMA_FONT_${weight})
    message(FATAL_ERROR "The game needs the font M+ 1 ${weight} (Debian: fonts-mplus). "
      "Install it, name its file with -DBIDAMA_FONT_${weight}=, or pass -DBIDAMA_GAME=OFF.")
  endif()
  set(subset ${CMAKE_CURRENT_BINARY_DIR}/${name}.otf)
  add_custom_command(OUTPUT ${subset}
    COMMAND ${CMAKE_COMMAND} -DHB_SUBSET=${BIDAMA_HB_SUBSET} -DFONT=${BIDAMA_FONT_${weight}}
      "-DSOURCES=${worded_sources}" -DOUTPUT=${subset}
      -P ${CMAKE_CURRENT_SOURCE_DIR}/text/subset_font.cmake
    DEPENDS ${worded_sources} ${BIDAMA_FONT_${weight}} text/subset_font.cmake VERBATIM)
  bidama_embed(${CMAKE_CURRENT_BINARY_DIR}/font_${name}.c ${subset})
endfunction()

bidama_subset_font(regular Medium)
bidama_subset_font(bold Bold)
file(GLOB shaders CONFIGURE_DEPENDS gl/shaders/*.glsl)
bidama_embed(${CMAKE_CURRENT_BINARY_DIR}/shaders.c ${shaders})

add_library(game_render STATIC
  camera.c list.c geometry/lines.c geometry/mesh.c gl/gl.c
  passes/balls.c passes/cue.c passes/overlay.c passes/pictures.c passes/renderer.c
  passes/scenery.c passes/surface.c
  scenery/cushions.c scenery/fittings.c scenery/floor.c scenery/markings.c scenery/parlor.c
  scenery/table.c scenery/table_plan.c
  scenery/textures.c scenery/walls.c
  text/atlas.c text/font.c text/text.c text/truetype.c
  ${CMAKE_CURRENT_BINARY_DIR}/font_regular.c ${CMAKE_CURRENT_BINARY_DIR}/font_bold.c
  ${CMAKE_CURRENT_BINARY_DIR}/shaders.c)
target_include_directories(game_render SYSTEM PRIVATE ${BIDAMA_STB_INCLUDE})
target_link_libraries(game_render PUBLIC game_look)

if(NOT EMSCRIPTEN)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(EPOXY REQUIRED IMPORTED_TARGET GLOBAL epoxy)
  target_link_libraries(game_render PUBLIC PkgConfig::EPOXY)
endif()
