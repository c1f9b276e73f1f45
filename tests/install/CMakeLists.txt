# The slower checks of installing are in ./run.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT BIDAMA_SANITIZE AND NOT BIDAMA_FUZZ)
  add_test(NAME exported_symbols COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/symbols.py
    $<TARGET_FILE_DIR:bidama> $<TARGET_FILE_DIR:bidama_io>)
  add_test(NAME old_programs COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/old_programs.py
    ${CMAKE_C_COMPILER} $<TARGET_FILE_DIR:bidama> $<TARGET_FILE_DIR:bidama_io>)
endif()

add_library(struct_sizes OBJECT struct_sizes.c consumer/round_trip.c)
target_include_directories(struct_sizes PRIVATE ${PROJECT_SOURCE_DIR}/include)
