cmake_minimum_required(VERSION 3.16)
project(consumer C)

include(FetchContent)
FetchContent_Declare(bidama GIT_REPOSITORY ${BIDAMA_URL} GIT_TAG ${BIDAMA_COMMIT})
FetchContent_MakeAvailable(bidama)

add_executable(console ../../../../examples/console.c)
target_link_libraries(console bidama::bidama)
