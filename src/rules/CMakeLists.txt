# The games' rules and the computer opponent.
add_library(bidama_rules STATIC
  ideas.c match.c opponent.c placing.c pots.c shot.c
  games/table.c games/eight_ball.c games/nine_ball.c games/pool.c games/ring.c games/three_cushion.c)
target_include_directories(bidama_rules PUBLIC include PRIVATE ..)
target_link_libraries(bidama_rules PUBLIC bidama_static)
