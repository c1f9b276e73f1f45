# Debian's Python packages belong to its own interpreter, which need not be the first on PATH.
find_program(SYSTEM_PYTHON python3 HINTS /usr/bin)

foreach(name usage run outputs batches sweep schema)
  add_test(NAME cli_${name}
    COMMAND ${SYSTEM_PYTHON} -B -m unittest test_${name}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(cli_${name} PROPERTIES
    ENVIRONMENT "BIDAMA=$<TARGET_FILE:bidama_cli>;BIDAMA_SANITIZE=${BIDAMA_SANITIZE}")
endforeach()
set_tests_properties(cli_batches cli_sweep PROPERTIES LABELS threads)
