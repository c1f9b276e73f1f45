# What `cmake --install` and the .deb hold. Nothing installed names the prefix, so the tree can move.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/bidama)
set(pkgconfig_dir ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH pkgconfig_to_include
  ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
if(APPLE)
  set(origin @loader_path)
else()
  set(origin $ORIGIN)
endif()

# Installs both forms of a library, as bidama::SHARED_NAME and bidama::STATIC_NAME.
function(bidama_install_library name shared_name static_name)
  set_target_properties(${name} PROPERTIES EXPORT_NAME ${shared_name} INSTALL_RPATH ${origin})
  set_target_properties(${name}_static PROPERTIES EXPORT_NAME ${static_name})
  install(TARGETS ${name} ${name}_static EXPORT bidama
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  get_target_property(file_name ${name} OUTPUT_NAME)
  configure_file(packaging/${file_name}.pc.in ${file_name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${file_name}.pc DESTINATION ${pkgconfig_dir})
endfunction()

function(bidama_install_program target)
  set_target_properties(${target} PROPERTIES INSTALL_RPATH ${origin}/${bin_to_lib})
  install(TARGETS ${target})
endfunction()

bidama_install_library(bidama bidama static)
if(NOT BIDAMA_TOOLS)
  set(without_io PATTERN "*io.h" EXCLUDE)
endif()
install(DIRECTORY include/bidama TYPE INCLUDE ${without_io})
install(EXPORT bidama NAMESPACE bidama:: FILE bidama-targets.cmake DESTINATION ${package_dir})
configure_file(packaging/bidama-config.cmake.in bidama-config.cmake @ONLY)
write_basic_package_version_file(bidama-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/bidama-config.cmake
  ${PROJECT_BINARY_DIR}/bidama-config-version.cmake DESTINATION ${package_dir})
install(FILES LICENSE TYPE DOC RENAME copyright)

if(BIDAMA_TOOLS)
  # yajl's own build names its archive libyajl_s.a, which -lyajl does not find.
  find_library(BIDAMA_YAJL_ARCHIVE yajl_s)
  if(BIDAMA_YAJL_ARCHIVE)
    set(static_yajl yajl_s)
  else()
    set(static_yajl yajl)
  endif()
  bidama_install_library(bidama_io io io_static)
  bidama_install_program(bidama_cli)
  install(FILES packaging/bidama.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
  install(DIRECTORY schema examples DESTINATION ${CMAKE_INSTALL_DATADIR}/bidama
    PATTERN CMakeLists.txt EXCLUDE)
  install(FILES README.md README.ja.md LICENSE TYPE DOC)
  install(DIRECTORY docs TYPE DOC)
endif()

if(BIDAMA_GAME)
  bidama_install_program(bidama_game)
  install(FILES packaging/font-license.txt DESTINATION ${CMAKE_INSTALL_DOCDIR}/packaging)
  install(FILES packaging/bidama.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES packaging/bidama.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "/[.]git" "/build[^/]*/")
set(CPACK_STRIP_FILES ON)
# Debian requires an address, and the project has none.
set(CPACK_PACKAGE_CONTACT "The bidama authors <nobody@example.org>"
  CACHE STRING "The maintainer that the .deb names")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Not games, whose programs belong in /usr/games: this is a library and a command as well.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/packaging/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/packaging/debian.cmake)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "A marble and billiards game, a command that simulates scenes, and the C
library under both, which solves for the time of every contact.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libyajl-dev, libexpat1-dev")
if(BIDAMA_GAME)
  # OpenGL is loaded at run time, where dpkg-shlibdeps cannot see it.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, libgles2")
endif()
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
