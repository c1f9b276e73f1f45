# How a scene asks to be shown. This needs only libc, so the browser game links it too.
add_library(common_looks STATIC color.c table_look.c)
target_include_directories(common_looks PUBLIC ..)
target_link_libraries(common_looks PUBLIC m)

if(BIDAMA_TOOLS)
  add_library(common STATIC files.c messages.c options.c scene_looks.c)
  target_compile_definitions(common PRIVATE _GNU_SOURCE)
  target_link_libraries(common PUBLIC common_looks textio bidama_io_static)
endif()
