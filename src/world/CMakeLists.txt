target_sources(bidama_objects PRIVATE
  storage/balls.c storage/items.c storage/save.c storage/schedule.c storage/stream.c
  api/advance.c api/balls.c api/find.c api/lifetime.c api/overlap.c api/probe.c api/read.c api/validate.c
  api/walls.c
  step/dispatch.c step/fast_loop.c step/loop.c step/predict/colliders.c step/predict/predict.c
  step/contacts/collapse.c step/contacts/island.c step/contacts/pair_contact.c
  step/contacts/perch.c step/contacts/simultaneous.c
  step/lasting/commit.c step/lasting/gather.c step/lasting/solve.c
  state/epoch.c state/events.c state/holding.c state/items.c state/trajectory.c
  broadphase/nearby.c broadphase/partition.c broadphase/tree.c broadphase/tree_search.c
  broadphase/wall_index.c broadphase/wall_search.c broadphase/grid/grid.c broadphase/grid/sizing.c
  broadphase/kernels/avx2.c broadphase/kernels/portable.c broadphase/wall_cache.c
  queue/event_queue.c bodies/body_set.c)
