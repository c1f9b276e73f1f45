include(../support/support.cmake)

bidama_test(elementary elementary.c)
bidama_test(roots roots.c LIBRARIES bidama_support)
