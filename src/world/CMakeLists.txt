target_sources(bidama_objects PRIVATE
  advance.c balls.c calendar.c clock.c course.c events.c fixtures.c gas.c gather.c grid.c layout.c
  lifetime.c log.c lone.c nearby.c overlap.c predict.c probe.c read.c round.c scan_avx2.c
  scan_portable.c sieve_avx2.c slots.c streak.c tree.c tree_search.c validate.c walls.c)
