bidama_test(color color.c LIBRARIES common_looks)
bidama_test(options options.c LIBRARIES common)
