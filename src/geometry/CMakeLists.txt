target_sources(bidama_objects PRIVATE exact.c line_point.c orientation.c pair.c)
