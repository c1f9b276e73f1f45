target_sources(bidama_objects PRIVATE
  boxes.c crossings.c exact.c line_point.c orientation.c pair.c scan.c search.c strips.c sweep.c
  sweep_line.c)
