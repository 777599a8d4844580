# CPack reads this once for each format. What only one of them holds is in the component of its name.
list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build_folder)
list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${build_folder} Bagh ${CPACK_GENERATOR} /)
