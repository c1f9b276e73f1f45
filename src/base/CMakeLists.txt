target_sources(bidama_objects PRIVATE error.c memory.c version.c)
