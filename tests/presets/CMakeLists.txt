include(../support/support.cmake)
bidama_test(presets presets.c LIBRARIES bidama_support)
bidama_test(scene scene.c LIBRARIES bidama_support)
