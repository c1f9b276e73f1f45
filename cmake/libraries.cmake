# bidama_library(NAME OBJECTS [LIBRARIES ...]): makes the shared library NAME and the static library
# NAME_static from the object library OBJECTS. Where nothing can be shared, as in WebAssembly, NAME
# stands for the static one.
function(bidama_library name objects)
  cmake_parse_arguments(ARG "" "" "LIBRARIES" ${ARGN})
  add_library(${name}_static STATIC $<TARGET_OBJECTS:${objects}>)
  set(targets ${name}_static)

  get_property(can_share GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
  if(can_share)
    bidama_shared_library(${name} ${objects})
    list(APPEND targets ${name})
  else()
    add_library(${name} ALIAS ${name}_static)
  endif()

  string(REPLACE "_" "-" file_name ${name})
  foreach(target IN LISTS targets)
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${file_name})
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    target_link_libraries(${target} PUBLIC m PRIVATE ${ARG_LIBRARIES})
    if(NOT top_level)
      set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
  endforeach()
endfunction()

function(bidama_shared_library name objects)
  if(WIN32)
    # A DLL's exports are marked in its objects, so it cannot share them with the static library.
    add_library(${name} SHARED $<TARGET_PROPERTY:${objects},SOURCES>)
    target_include_directories(${name} PRIVATE $<TARGET_PROPERTY:${objects},INCLUDE_DIRECTORIES>)
    target_compile_definitions(${name} PRIVATE
      BD_BUILDING_SHARED $<TARGET_PROPERTY:${objects},COMPILE_DEFINITIONS>)
  else()
    add_library(${name} SHARED $<TARGET_OBJECTS:${objects}>)
  endif()
  set_target_properties(${name} PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
endfunction()
