set(THREADS_PREFER_PTHREAD_FLAG ON)
find_package(Threads REQUIRED)

add_executable(bidama_cli
  main.c
  commands/cross.c commands/drawing_options.c commands/new.c commands/new_walls.c commands/play.c
  commands/run.c commands/run_batch.c commands/split.c commands/sweep.c
  hits/crossings.c hits/nodes.c hits/pairs.c
  print/events.c print/frames.c print/names.c print/pressure.c print/result.c print/shots.c
  svg/crossings_figure.c svg/paths.c svg/plot.c svg/run_figure.c svg/table.c svg/trails.c
  work/crossing_list.c work/pipeline.c work/progress.c work/simulate.c work/strikes.c)
set_target_properties(bidama_cli PROPERTIES OUTPUT_NAME bidama)
target_include_directories(bidama_cli PRIVATE .)
target_compile_definitions(bidama_cli PRIVATE _GNU_SOURCE)
target_link_libraries(bidama_cli PRIVATE common Threads::Threads)
