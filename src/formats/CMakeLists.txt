# libbidama-io: scene files and drawings.
find_path(YAJL_INCLUDE_DIR yajl/yajl_parse.h)
if(NOT YAJL_INCLUDE_DIR)
  message(FATAL_ERROR "yajl is missing (Debian: libyajl-dev). -DBIDAMA_TOOLS=OFF does without it.")
endif()

add_library(bidama_io_objects OBJECT
  drawing/builder.c drawing/detect.c drawing/drawing.c drawing/geojson.c drawing/obj.c
  drawing/overlay.c
  drawing/rows.c drawing/wkt.c
  json/syntax_errors.c json/tokens.c
  scene/document.c scene/fields.c scene/parts.c scene/games.c scene/presets.c scene/read.c
  scene/write.c
  table/cells.c table/chosen_columns.c table/geometry_column.c table/header.c table/names.c
  table/row.c table/strikes.c table/table.c)
target_include_directories(bidama_io_objects PRIVATE .. ../.. ../../include)
target_compile_definitions(bidama_io_objects PRIVATE _DEFAULT_SOURCE)
target_include_directories(bidama_io_objects SYSTEM PRIVATE ${YAJL_INCLUDE_DIR})

bidama_library(bidama_io bidama_io_objects LIBRARIES yajl)
foreach(suffix "" _static)
  target_sources(bidama_io${suffix} PRIVATE
    $<TARGET_OBJECTS:textio_objects> $<TARGET_OBJECTS:textio_shims>)
  target_link_libraries(bidama_io${suffix} PUBLIC bidama${suffix})
endforeach()
