target_sources(bidama_objects PRIVATE elementary.c random.c roots.c)
