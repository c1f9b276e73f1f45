# libbidama. Each folder adds its sources to bidama_objects, and includes only the folders before it.
add_library(bidama_objects OBJECT)
target_include_directories(bidama_objects PRIVATE . ../include)
bidama_add_folders(base math geometry physics world scene presets)

bidama_library(bidama bidama_objects)

if(BIDAMA_GAME OR BIDAMA_TESTS)
  bidama_add_folders(rules)
endif()
if(BIDAMA_TOOLS)
  bidama_add_folders(formats)
endif()
