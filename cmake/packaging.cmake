# What is installed beside the game's programs, and the Debian package.
include(GNUInstallDirs)
install(TARGETS muster muster-server)
# The programs find their data from where they stand, so these two places are not configurable.
install(DIRECTORY data/ DESTINATION share/muster)
install(FILES packaging/muster.desktop DESTINATION share/applications)
install(FILES data/art/application.svg DESTINATION share/icons/hicolor/scalable/apps RENAME muster.svg)
install(FILES packaging/muster.6 packaging/muster-server.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
install(FILES packaging/muster-server@.service DESTINATION lib/systemd/system)
install(FILES README.md CHANGELOG.md CONTRIBUTING.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Muster authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "real-time strategy game, and the library of its controls")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "A client/server strategy game with Heroes, control groups and computer players,
which also opens Warcraft III maps. It comes with a dedicated server, and with
libmuster, the controls as a C library for other games.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-linuxlibertine, fonts-dejavu-core")
include(CPack)
