# The Python package, put together in python/bidama of the build folder. pip builds it this way too.
find_program(BIDAMA_PYTHON_PROGRAM python3 HINTS /usr/bin) # Debian's packages belong to its own
execute_process(
  COMMAND ${BIDAMA_PYTHON_PROGRAM} -c "import cffi, sysconfig; print(sysconfig.get_path('include'))"
  OUTPUT_VARIABLE python_headers OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(NOT EXISTS "${python_headers}/Python.h")
  message(STATUS "The Python package is left out: it needs cffi, and Python's headers")
  return()
endif()

file(GLOB_RECURSE public_headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/*.h)
add_custom_command(OUTPUT module.c
  COMMAND ${BIDAMA_PYTHON_PROGRAM} ${CMAKE_CURRENT_SOURCE_DIR}/native/generate.py module.c
  DEPENDS native/generate.py native/bulk.h ${public_headers})
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/module.c PROPERTIES COMPILE_OPTIONS "-w;-O1")

set(package ${PROJECT_BINARY_DIR}/python/bidama)
add_library(bidama_python MODULE native/bulk.c ${CMAKE_CURRENT_BINARY_DIR}/module.c)
set_target_properties(bidama_python PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${package} OUTPUT_NAME _native PREFIX "" SUFFIX .abi3.so)
target_include_directories(bidama_python PRIVATE native)
target_include_directories(bidama_python SYSTEM PRIVATE ${python_headers})
target_link_libraries(bidama_python PRIVATE bidama_io_static)
# Its copy of the library stays its own, whatever other version the process has loaded.
target_link_options(bidama_python PRIVATE
  $<IF:$<PLATFORM_ID:Darwin>,LINKER:-undefined$<COMMA>dynamic_lookup,LINKER:--exclude-libs=ALL>)

file(MAKE_DIRECTORY ${package})
file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/bidama
  bidama/*.py bidama/*.pyi bidama/py.typed bidama/_bridge)
foreach(module IN LISTS modules)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/bidama/${module} ${package}/${module} SYMBOLIC)
endforeach()
