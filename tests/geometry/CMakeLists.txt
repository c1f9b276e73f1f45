bidama_test(segment_pair pair.c rational.c LIBRARIES gmp)
