# The examples are built as a reader would build them, without a sanitizer's run time.
if(NOT BIDAMA_SANITIZE)
  file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README*.md ${PROJECT_SOURCE_DIR}/docs/*.md)
  foreach(page IN LISTS pages)
    get_filename_component(name ${page} NAME_WLE)
    add_test(NAME docs_${name} COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/run_page.py ${page}
      $<TARGET_FILE_DIR:bidama_cli> ${CMAKE_C_COMPILER}
      $<TARGET_FILE:bidama_io_static> $<TARGET_FILE:bidama_static>)
  endforeach()
endif()

add_test(NAME docs_man_page
  COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/man_page.py $<TARGET_FILE:bidama_cli>)
