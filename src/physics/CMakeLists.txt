target_sources(bidama_objects PRIVATE cue.c impact.c impact_time.c lasting.c motion.c projection.c)
