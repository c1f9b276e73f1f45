# The game as one page, index.html at the top of the build folder. scripts/web drives this.
set(web ${CMAKE_CURRENT_LIST_DIR})

add_executable(bidama_web ${web}/web.c)
target_link_libraries(bidama_web PRIVATE game_core game_sound)
target_link_options(bidama_web PRIVATE --no-entry "SHELL:--js-library ${web}/imports.js"
  -sMODULARIZE=1 -sEXPORT_NAME=loadGame -sSINGLE_FILE=1 -sENVIRONMENT=web -sFILESYSTEM=0
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH=1 -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=allocateUTF8,UTF8ToString)
set_target_properties(bidama_web PROPERTIES LINK_DEPENDS ${web}/imports.js)

set(scripts ${web}/input.js ${web}/services.js ${web}/page.js)
set(licenses ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/packaging/font-license.txt)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/index.html
  COMMAND ${CMAKE_COMMAND} -DTEMPLATE=${web}/page.html "-DLICENSES=${licenses}"
    "-DSCRIPTS=$<TARGET_FILE:bidama_web>;${scripts}"
    -DOUTPUT=${PROJECT_BINARY_DIR}/index.html -P ${web}/assemble.cmake
  DEPENDS bidama_web ${scripts} ${web}/page.html ${web}/assemble.cmake VERBATIM)
add_custom_target(bidama_page ALL DEPENDS ${PROJECT_BINARY_DIR}/index.html)
