target_sources(bidama_objects PRIVATE
  all_pairs/boxes.c all_pairs/bundles.c all_pairs/crossings.c all_pairs/scan.c all_pairs/search.c
  all_pairs/strips.c all_pairs/sweep.c all_pairs/sweep_line.c
  predicates/exact.c predicates/line_intersection.c predicates/orientation.c predicates/pair.c
  split/edges.c split/near_misses.c split/nodes.c split/pieces.c split/pixels.c split/point_table.c
  split/snap.c split/split.c)
