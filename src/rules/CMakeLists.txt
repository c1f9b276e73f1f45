target_sources(bidama_objects PRIVATE
  calls.c flight.c ideas.c match.c opponent.c placing.c pots.c room.c shot.c validity.c
  api/create.c api/play.c api/shots.c api/state.c api/threads.c
  games/table.c games/eight_ball.c games/nine_ball.c games/pool.c games/ring.c
  games/snooker.c games/snooker_table.c games/three_cushion.c)
target_include_directories(bidama_objects PRIVATE include)

include(CheckSymbolExists)
check_symbol_exists(pthread_create pthread.h BIDAMA_LIBC_HAS_THREADS)
if(BIDAMA_LIBC_HAS_THREADS AND UNIX AND NOT EMSCRIPTEN)
  target_compile_definitions(bidama_objects PRIVATE BD_HAS_PTHREADS)
endif()

# The game uses the match as plain data, which is not public.
add_library(bidama_rules INTERFACE)
target_include_directories(bidama_rules INTERFACE include)
target_link_libraries(bidama_rules INTERFACE bidama_static)
