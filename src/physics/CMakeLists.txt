target_sources(bidama_objects PRIVATE contacts/hop.c cue.c flight.c impact_time.c motion.c
  contacts/impact.c contacts/projection.c contacts/settle.c
  lasting/energy.c lasting/forces.c lasting/stages.c lasting/timing.c 
  shapes/arc.c shapes/circle.c shapes/crossing.c shapes/segment.c)
