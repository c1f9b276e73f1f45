# libbidama-io: scene files and drawings.
find_path(YAJL_INCLUDE_DIR yajl/yajl_parse.h)
find_path(EXPAT_INCLUDE_DIR expat.h)
if(NOT YAJL_INCLUDE_DIR OR NOT EXPAT_INCLUDE_DIR)
  message(FATAL_ERROR "yajl or expat is missing (Debian: libyajl-dev, libexpat1-dev). "
    "-DBIDAMA_TOOLS=OFF does without them.")
endif()

add_library(bidama_io_objects OBJECT
  builder/builder.c builder/curves.c builder/details.c
  drawing/detect.c drawing/drawing.c drawing/geojson.c drawing/obj.c drawing/overlay.c
  drawing/rows.c drawing/walls.c drawing/wkt.c
  json/syntax_errors.c json/tokens.c
  pieces/csv.c pieces/gis.c pieces/obj.c pieces/svg.c pieces/write.c pieces/writer.c
  svg/path.c svg/pen.c svg/read.c svg/shapes.c svg/style.c svg/tree.c svg/values.c
  scene/document.c scene/fields.c scene/games.c scene/items.c scene/physics.c scene/presets.c scene/read.c
  scene/write.c
  table/cells.c table/chosen_columns.c table/geometry_column.c table/header.c table/names.c
  table/row.c table/strikes.c table/table.c)
target_include_directories(bidama_io_objects PRIVATE .. ../.. ../../include)
target_compile_definitions(bidama_io_objects PRIVATE _DEFAULT_SOURCE)
target_include_directories(bidama_io_objects SYSTEM PRIVATE ${YAJL_INCLUDE_DIR} ${EXPAT_INCLUDE_DIR})

bidama_library(bidama_io bidama_io_objects LIBRARIES yajl expat)
foreach(suffix "" _static)
  target_sources(bidama_io${suffix} PRIVATE
    $<TARGET_OBJECTS:textio_objects> $<TARGET_OBJECTS:textio_shims>)
  target_link_libraries(bidama_io${suffix} PUBLIC bidama${suffix})
endforeach()
