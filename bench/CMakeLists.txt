include(${PROJECT_SOURCE_DIR}/tests/support/support.cmake)

add_executable(bidama-bench main.c discs.c galton.c layouts.c own_engine.c scaling.c shots.c stepped.c
  workloads.c)
target_link_libraries(bidama-bench PRIVATE bidama_support)

# The time-stepped peers join in where they are installed.
find_library(CHIPMUNK_LIBRARY chipmunk)
if(CHIPMUNK_LIBRARY)
  target_sources(bidama-bench PRIVATE peer_chipmunk.c)
  target_compile_definitions(bidama-bench PRIVATE HAVE_CHIPMUNK)
  target_link_libraries(bidama-bench PRIVATE ${CHIPMUNK_LIBRARY})
endif()
find_library(BOX2D_LIBRARY box2d)
find_path(BOX2D_2_INCLUDE box2d/b2_world.h)
if(BOX2D_LIBRARY AND BOX2D_2_INCLUDE)
  enable_language(CXX)
  target_sources(bidama-bench PRIVATE peer_box2d.cpp)
  target_compile_definitions(bidama-bench PRIVATE HAVE_BOX2D)
  target_include_directories(bidama-bench SYSTEM PRIVATE ${BOX2D_2_INCLUDE})
  target_link_libraries(bidama-bench PRIVATE ${BOX2D_LIBRARY})
endif()

add_subdirectory(segments)
if(BIDAMA_GAME)
  add_subdirectory(game)
endif()
