set(THREADS_PREFER_PTHREAD_FLAG ON)
find_package(Threads REQUIRED)

file(GLOB segment_sources CONFIGURE_DEPENDS cross*.c new_walls.c)
add_executable(bidama_cli
  main.c command.c options.c progress.c pipeline.c simulate.c
  run.c run_batch.c result.c frames.c picture.c picture_table.c picture_view.c trails.c
  new.c sweep.c play.c ${segment_sources})
set_target_properties(bidama_cli PROPERTIES OUTPUT_NAME bidama)
target_include_directories(bidama_cli PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(bidama_cli PRIVATE _GNU_SOURCE)
if(segment_sources MATCHES "cross")
  target_compile_definitions(bidama_cli PRIVATE HAS_CROSS)
endif()
if(segment_sources MATCHES "new_walls")
  target_compile_definitions(bidama_cli PRIVATE HAS_NEW_WALLS)
endif()
target_link_libraries(bidama_cli PRIVATE bidama_io_static Threads::Threads)
