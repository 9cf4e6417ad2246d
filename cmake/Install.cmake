# cmake --install, and the Debian package.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS satdoku satdoku-verify)
configure_file(cmake/satdoku-verify.1.in satdoku-verify.1 @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/satdoku-verify.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(TARGETS satdoku_shared satdoku_static EXPORT satdoku
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES include/satdoku.h TYPE INCLUDE)
install(FILES README.md CHANGELOG.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME copyright)
install(DIRECTORY docs examples DESTINATION "${CMAKE_INSTALL_DOCDIR}")

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/satdoku")
install(EXPORT satdoku NAMESPACE satdoku:: FILE satdoku-config.cmake DESTINATION "${package_dir}")
write_basic_package_version_file(satdoku-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/satdoku-config-version.cmake" DESTINATION "${package_dir}")

# Relative to itself, so that it is right under any prefix.
set(pc_dir "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig")
file(RELATIVE_PATH pc_to_include "${pc_dir}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(TRANSFORM static_needs REPLACE "^/.*/lib([^/.]+)\\.[^/]*$" "\\1" OUTPUT_VARIABLE pc_private)
list(TRANSFORM pc_private PREPEND -l)
list(JOIN pc_private " " pc_private)
configure_file(cmake/satdoku.pc.in satdoku.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/satdoku.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

if(NOT CMAKE_CROSSCOMPILING)
  file(GLOB manual_sources CONFIGURE_DEPENDS src/manual/*.c)
  add_executable(write_manual ${manual_sources})
  satdoku_settings(write_manual)
  target_link_libraries(write_manual PRIVATE satdoku_cli)
  set(manuals satdoku.1 satdoku.bash _satdoku)
  add_custom_command(OUTPUT ${manuals} COMMAND write_manual ${release_date} ${manuals}
                     DEPENDS write_manual)
  add_custom_target(manual ALL DEPENDS ${manuals})
  install(FILES "${PROJECT_BINARY_DIR}/satdoku.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
  install(FILES "${PROJECT_BINARY_DIR}/satdoku.bash" RENAME satdoku
          DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
  # Debian's zsh reads one folder under /usr, and the other under /usr/local.
  foreach(folder site-functions vendor-completions)
    install(FILES "${PROJECT_BINARY_DIR}/_satdoku" DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/${folder}")
  endforeach()
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The satdoku project <satdoku@example.org>")
set(CPACK_PACKAGE_DESCRIPTION "Solves, counts, checks, explains, generates and certifies Sudoku.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libjansson-dev, zlib1g-dev") # for linking statically
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${PROJECT_SOURCE_DIR}/cmake/debian/triggers")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PRE_BUILD_SCRIPTS "${PROJECT_SOURCE_DIR}/cmake/debian/Finish.cmake")
set(CPACK_SATDOKU_DATE ${release_date}) # CPack passes on only the names that start like this
include(CPack)
