# Reading and writing text. It knows nothing of scenes or segments, and belongs to neither library:
# libbidama-io holds a hidden copy, and the programs link it as `textio`.
foreach(header fmt/format.h fast_float/fast_float.h rapidjson/encodedstream.h)
  get_filename_component(name ${header} DIRECTORY)
  find_path(BIDAMA_${name}_INCLUDE ${header})
  if(NOT BIDAMA_${name}_INCLUDE)
    message(FATAL_ERROR "${name} is missing (Debian: libfmt-dev, libfast-float-dev, rapidjson-dev). "
      "-DBIDAMA_TOOLS=OFF does without it.")
  endif()
  list(APPEND header_libraries ${BIDAMA_${name}_INCLUDE})
endforeach()

# The C++ files use header-only libraries and nothing of the C++ run time. The C compiler's driver
# compiles them, since CMake would add libstdc++ to every link line if it knew their language.
add_library(textio_shims OBJECT number.cpp unicode.cpp)
set_source_files_properties(number.cpp unicode.cpp PROPERTIES LANGUAGE C)
set_property(TARGET textio_shims PROPERTY C_STANDARD)
# Unoptimized, or with assertions, they would keep calls into that run time.
target_compile_options(textio_shims PRIVATE -std=c++17 -fno-exceptions -fno-rtti -O3 -DNDEBUG)
target_compile_options(textio_shims PRIVATE $<$<C_COMPILER_ID:Clang>:-fno-sanitize=function,vptr>)
target_include_directories(textio_shims PRIVATE ..)
target_include_directories(textio_shims SYSTEM PRIVATE ${header_libraries})

add_library(textio_objects OBJECT atomic_file.c error.c escape.c input.c output.c spelling.c)
target_include_directories(textio_objects PRIVATE .. ../include)
target_compile_definitions(textio_objects PRIVATE _POSIX_C_SOURCE=200809L)

add_library(textio STATIC EXCLUDE_FROM_ALL
  $<TARGET_OBJECTS:textio_objects> $<TARGET_OBJECTS:textio_shims>)
target_include_directories(textio PUBLIC .. ../include)
target_link_libraries(textio PUBLIC m)
