include(GNUInstallDirs)
set(documents ${CMAKE_INSTALL_DATADIR}/doc/bagh)

install(TARGETS bagh RUNTIME_DEPENDENCY_SET libraries)
file(GLOB manuals CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/*.md)
install(FILES ${manuals} DESTINATION ${documents})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${documents})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/tools/python DESTINATION ${CMAKE_INSTALL_DATADIR}/bagh PATTERN __pycache__ EXCLUDE)

# An archive cannot ask for packages, so it alone carries the libraries that a system may lack. Debian ships fmt and
# Highway as shared libraries only, which rules out one static program.
set_target_properties(bagh PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/bagh")
install(RUNTIME_DEPENDENCY_SET libraries DESTINATION lib/bagh COMPONENT libraries EXCLUDE_FROM_ALL
    PRE_EXCLUDE_REGEXES "^ld-" "^lib(c|m|dl|rt|pthread|gcc_s|stdc\\+\\+)\\.so")
install(SCRIPT notices.cmake COMPONENT libraries EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME bagh)
set(CPACK_PACKAGE_VENDOR Bagh)
set(CPACK_PACKAGE_CONTACT "The Bagh project")
set(CPACK_PACKAGE_DESCRIPTION "Plays, analyses and solves tigers-and-goats games, over UCI, UGI and XBoard.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
string(TOLOWER bagh-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/per_format.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "xboard, python3")
include(CPack)
