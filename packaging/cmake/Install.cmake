include(CMakePackageConfigHelpers)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
    WORLD_READ WORLD_EXECUTE)
install(TARGETS mainstay kubectl-mainstay)
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/ TYPE DATA)
install(FILES packaging/linux/mainstay.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/linux/internal.mainstay.Mainstay.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES resources/icons/mainstay.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES README.md packaging/linux/copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/mainstay)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/mainstay)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Mainstay)
write_basic_package_version_file(MainstayConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS mainstay_core EXPORT MainstayTargets COMPONENT library)
install(DIRECTORY core DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/mainstay COMPONENT library FILES_MATCHING PATTERN *.h)
install(EXPORT MainstayTargets NAMESPACE Mainstay:: DESTINATION ${package_folder} COMPONENT library)
install(FILES packaging/cmake/MainstayConfig.cmake ${PROJECT_BINARY_DIR}/MainstayConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT library)

# The packages hold the programs. The library is installed from a build only.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} Mainstay programs /)
set(CPACK_PACKAGE_NAME mainstay)
# Debian requires an address. The project has none, so this one is in a domain reserved for examples.
set(CPACK_PACKAGE_CONTACT "The Mainstay authors <mainstay@example.org>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "ownership and patch review for Kubernetes clusters")
set(CPACK_PACKAGE_DESCRIPTION "Mainstay shows who owns what in a cluster, Istio installs first. It previews
three-way patches field by field, and adopts, releases and reconciles objects
reversibly. It has a window and a kubectl plugin.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION admin)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these at run time, so no linker record names them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS qt6-qpa-plugins)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, qt6-translations-l10n")
include(CPack)
