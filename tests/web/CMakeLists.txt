if(EMSCRIPTEN)
  include(node.cmake)
endif()
