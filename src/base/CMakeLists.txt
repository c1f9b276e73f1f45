target_sources(bidama_objects PRIVATE array.c error.c memory.c sort.c version.c)
