find_library(GEOS_LIBRARY geos_c)
find_path(CGAL_HEADERS CGAL/box_intersection_d.h)
if(NOT GEOS_LIBRARY OR NOT CGAL_HEADERS OR NOT TARGET bidama_cli)
  message(STATUS "bench_segments is left out: it needs GEOS, CGAL and the bidama command")
  return()
endif()

enable_language(CXX)
set(CMAKE_CXX_STANDARD 17)
add_library(cgal_peer STATIC cgal_boxes.cpp cgal_sweep.cpp)
target_compile_options(cgal_peer PRIVATE -frounding-math)
target_include_directories(cgal_peer PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(cgal_peer PUBLIC mpfr gmp)

add_executable(bench_cgal_count cgal_count.cpp)
target_link_libraries(bench_cgal_count PRIVATE cgal_peer)

add_executable(bench_segments main.c ours.c geos.c sets.c timing.c)
target_link_libraries(bench_segments PRIVATE bidama_support cgal_peer ${GEOS_LIBRARY})
target_compile_definitions(bench_segments PRIVATE _POSIX_C_SOURCE=200809L
  OUR_COMMAND="$<TARGET_FILE:bidama_cli>" CGAL_COMMAND="$<TARGET_FILE:bench_cgal_count>")
add_dependencies(bench_segments bidama_cli bench_cgal_count)

add_executable(bench_drawings commands.c sets.c timing.c)
target_link_libraries(bench_drawings PRIVATE bidama_io_static ${GEOS_LIBRARY})
target_compile_definitions(bench_drawings PRIVATE _POSIX_C_SOURCE=200809L
  OUR_COMMAND="$<TARGET_FILE:bidama_cli>")
add_dependencies(bench_drawings bidama_cli)
