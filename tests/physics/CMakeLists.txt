include(../support/support.cmake)

foreach(name cloth cushion impacts measured)
  bidama_test(physics_${name} ${name}.c LIBRARIES bidama_support)
endforeach()
