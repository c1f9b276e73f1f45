# The games' rules and the computer opponent. They use libbidama through its public headers.
add_library(bidama_rules STATIC
  aim.c eight_ball.c match.c nine_ball.c opponent.c outlook.c placing.c points.c shot.c)
target_include_directories(bidama_rules PUBLIC include PRIVATE ..)
target_link_libraries(bidama_rules PUBLIC bidama_static)
