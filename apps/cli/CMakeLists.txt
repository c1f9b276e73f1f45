set(THREADS_PREFER_PTHREAD_FLAG ON)
find_package(Threads REQUIRED)

add_executable(bidama_cli
  main.c progress.c pipeline.c simulate.c
  run.c run_batch.c result.c frames.c
  picture.c picture_paths.c picture_table.c picture_view.c trails.c
  new.c sweep.c play.c
  cross.c cross_pairs.c cross_picture.c cross_survey.c cross_text.c new_walls.c)
set_target_properties(bidama_cli PROPERTIES OUTPUT_NAME bidama)
target_compile_definitions(bidama_cli PRIVATE _GNU_SOURCE)
target_link_libraries(bidama_cli PRIVATE common Threads::Threads)
