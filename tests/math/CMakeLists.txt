bidama_test(elementary elementary.c)
