# The examples, and the tests that need Gymnasium or ASE, are left to `.ci/run python`.
add_test(NAME python
  COMMAND ${BIDAMA_PYTHON_PROGRAM} -B -m pytest -q --ignore tests/python/test_examples.py
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(python PROPERTIES TIMEOUT 600
  ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python;BIDAMA=$<TARGET_FILE:bidama_cli>")
