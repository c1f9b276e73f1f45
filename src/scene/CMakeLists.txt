target_sources(bidama_objects PRIVATE copy.c scene.c to_world.c update.c)
