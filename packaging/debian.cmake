# CPack runs this on the staged files, to add what Debian's policy asks of a package.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/bidama/changelog
  "bidama (${CPACK_PACKAGE_VERSION}) unstable; urgency=low\n\n"
  "  * Version ${CPACK_PACKAGE_VERSION}.\n\n"
  " -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")

file(GLOB manuals ${share}/man/man6/*.6)
execute_process(COMMAND gzip -9n ${share}/doc/bidama/changelog ${manuals}
  COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND chmod 644 ${share}/doc/bidama/changelog.gz COMMAND_ERROR_IS_FATAL ANY)
if(manuals AND EXISTS ${share}/../bin/bidama-game)
  file(CREATE_LINK bidama.6.gz ${share}/man/man6/bidama-game.6.gz SYMBOLIC)
endif()
