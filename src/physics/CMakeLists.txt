target_sources(bidama_objects PRIVATE cue.c impact_time.c motion.c
  contacts/impact.c contacts/projection.c contacts/settle.c
  lasting/energy.c lasting/forces.c lasting/piece.c lasting/timing.c 
  shapes/arc.c shapes/circle.c shapes/crossing.c shapes/segment.c)
