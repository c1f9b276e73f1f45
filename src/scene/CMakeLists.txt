target_sources(bidama_objects PRIVATE scene.c scene_world.c)
