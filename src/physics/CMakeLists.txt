target_sources(bidama_objects PRIVATE cue.c impact_time.c motion.c
  contacts/impact.c contacts/lasting.c contacts/projection.c 
  shapes/arc.c shapes/circle.c shapes/segment.c)
