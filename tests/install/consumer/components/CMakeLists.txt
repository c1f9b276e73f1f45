cmake_minimum_required(VERSION 3.16)
project(components C)

find_package(bidama REQUIRED COMPONENTS ${WANTED} OPTIONAL_COMPONENTS nonesuch)
