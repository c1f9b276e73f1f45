# bidama_test(NAME SOURCES... [LIBRARIES ...]): a cmocka program, which may use internal headers.
function(bidama_test name)
  cmake_parse_arguments(ARG "" "" "LIBRARIES" ${ARGN})
  add_executable(test_${name} ${ARG_UNPARSED_ARGUMENTS})
  set_target_properties(test_${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_include_directories(test_${name} PRIVATE
    ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(test_${name} PRIVATE ${ARG_LIBRARIES} bidama_static cmocka)
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

# bidama_fuzzer(NAME SOURCES... [LIBRARIES ...]): a libFuzzer program. Without BIDAMA_FUZZ it is
# only compiled, so that it cannot rot.
function(bidama_fuzzer name)
  cmake_parse_arguments(ARG "" "" "LIBRARIES" ${ARGN})
  if(BIDAMA_FUZZ)
    add_executable(fuzz_${name} ${ARG_UNPARSED_ARGUMENTS})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${ARG_UNPARSED_ARGUMENTS})
  endif()
  target_include_directories(fuzz_${name} PRIVATE
    ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(fuzz_${name} PRIVATE ${ARG_LIBRARIES} bidama_static)
endfunction()

# bidama_command_tests(NAME...): each test_NAME.py in this folder, run on the `bidama` command.
function(bidama_command_tests)
  # Debian's Python packages belong to its own interpreter, which need not be the first on PATH.
  find_program(SYSTEM_PYTHON python3 HINTS /usr/bin)
  set(environment BIDAMA=$<TARGET_FILE:bidama_cli> BIDAMA_SANITIZE=${BIDAMA_SANITIZE}
    PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/cli)
  foreach(name IN LISTS ARGN)
    add_test(NAME cli_${name}
      COMMAND ${SYSTEM_PYTHON} -B -m unittest test_${name}
      WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(cli_${name} PROPERTIES ENVIRONMENT "${environment}")
  endforeach()
endfunction()
