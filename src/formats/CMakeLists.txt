# libbidama-io. The text folder is also the command's tool kit, and is exported by neither.
find_path(YAJL_INCLUDE_DIR yajl/yajl_parse.h)
if(NOT YAJL_INCLUDE_DIR)
  message(FATAL_ERROR "yajl is missing (Debian: libyajl-dev). -DBIDAMA_TOOLS=OFF does without it.")
endif()

add_library(bidama_text_objects OBJECT
  ../base/error.c ../base/memory.c
  text/escape.c text/input.c text/number_format.c text/number_parse.c text/output.c text/powers.c
  text/spelling.c text/target.c text/unicode.c)
add_library(bidama_io_objects OBJECT
  json.c json_errors.c
  scene/document.c scene/fields.c scene/parts.c scene/preset_labels.c scene/read.c scene/write.c)
foreach(objects bidama_text_objects bidama_io_objects)
  target_include_directories(${objects} PRIVATE .. ../../include)
  target_compile_definitions(${objects} PRIVATE _POSIX_C_SOURCE=200809L)
endforeach()
target_include_directories(bidama_io_objects SYSTEM PRIVATE ${YAJL_INCLUDE_DIR})
add_subdirectory(segments)

bidama_library(bidama_io bidama_io_objects LIBRARIES yajl)
foreach(suffix "" _static)
  target_sources(bidama_io${suffix} PRIVATE $<TARGET_OBJECTS:bidama_text_objects>)
  target_link_libraries(bidama_io${suffix} PUBLIC bidama${suffix})
endforeach()
