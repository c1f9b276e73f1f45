# Reading and writing text. It knows nothing of scenes or segments, and belongs to neither library:
# libbidama-io holds a hidden copy, and the programs link it as `textio`.
add_library(textio_objects OBJECT
  atomic_file.c error.c escape.c input.c number_format.c number_parse.c output.c powers.c
  spelling.c unicode.c)
target_include_directories(textio_objects PUBLIC .. ../include)
target_compile_definitions(textio_objects PRIVATE _POSIX_C_SOURCE=200809L)

add_library(textio STATIC EXCLUDE_FROM_ALL $<TARGET_OBJECTS:textio_objects>)
target_include_directories(textio PUBLIC .. ../include)
target_link_libraries(textio PUBLIC m)
