# libbidama. Each folder adds its sources to bidama_objects, and includes only the folders before it.
add_library(bidama_objects OBJECT)
target_include_directories(bidama_objects PRIVATE . ../include)
bidama_add_folders(base math geometry physics world scene presets)

add_library(bidama SHARED $<TARGET_OBJECTS:bidama_objects>)
add_library(bidama_static STATIC $<TARGET_OBJECTS:bidama_objects>)
foreach(library bidama bidama_static)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME bidama)
  target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${library} PUBLIC m)
endforeach()

if(BIDAMA_GAME OR BIDAMA_TESTS)
  bidama_add_folders(rules)
endif()
if(BIDAMA_TOOLS)
  bidama_add_folders(formats)
endif()
