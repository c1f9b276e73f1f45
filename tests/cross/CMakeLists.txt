find_program(SYSTEM_PYTHON python3 HINTS /usr/bin)

foreach(name cross new_walls)
  add_test(NAME cli_${name}
    COMMAND ${SYSTEM_PYTHON} -B -m unittest test_${name}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(cli_${name} PROPERTIES
    ENVIRONMENT "BIDAMA=$<TARGET_FILE:bidama_cli>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/cli")
endforeach()
