target_sources(bidama_objects PRIVATE galton.c gas.c marbles.c presets.c racks.c scatter.c tables.c)
