# libbidama. Each folder adds its sources to bidama_objects, and includes only the folders before it.
add_library(bidama_objects OBJECT)
target_include_directories(bidama_objects PRIVATE . ../include)
add_subdirectory(base)
add_subdirectory(math)
add_subdirectory(geometry)
add_subdirectory(physics)
add_subdirectory(world)
add_subdirectory(scene)
add_subdirectory(presets)
add_subdirectory(rules)

bidama_library(bidama bidama_objects)

# The names that find_package gives, for projects that build bidama as a part of themselves.
add_library(bidama::static ALIAS bidama_static)
if(BUILD_SHARED_LIBS)
  add_library(bidama::bidama ALIAS bidama)
else()
  add_library(bidama::bidama ALIAS bidama_static)
endif()

if(BIDAMA_TOOLS)
  add_subdirectory(formats)
endif()
