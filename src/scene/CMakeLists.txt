target_sources(bidama_objects PRIVATE scene.c to_world.c update.c)
