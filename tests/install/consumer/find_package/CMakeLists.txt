cmake_minimum_required(VERSION 3.16)
project(consumer C CXX)

find_package(bidama 1.0 REQUIRED)

add_executable(shared ../../../../examples/console.c)
target_link_libraries(shared bidama::bidama)
add_executable(static ../../../../examples/console.c)
target_link_libraries(static bidama::static)

add_executable(count_balls ../count_balls.cpp)
target_link_libraries(count_balls bidama::io)
add_executable(count_balls_static ../count_balls.cpp)
target_link_libraries(count_balls_static bidama::io_static)
