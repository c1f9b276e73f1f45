include(../support/support.cmake)

bidama_test(segment_pair pair.c rational.c LIBRARIES gmp)
bidama_test(all_pairs all_pairs.c LIBRARIES bidama_support)
bidama_test(split split.c LIBRARIES bidama_support)
