# The program's icon, version and manifest, and its place in the download.
configure_file(bagh.rc.in bagh.rc @ONLY)
add_library(windows_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/bagh.rc)
target_include_directories(windows_resources PRIVATE .)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/bagh.rc PROPERTIES
    OBJECT_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/bagh.manifest;${CMAKE_CURRENT_SOURCE_DIR}/bagh.ico")
target_sources(bagh PRIVATE $<TARGET_OBJECTS:windows_resources>)

# cmd.exe wants its own line ends, whichever the checkout has.
configure_file(play.cmd "Play Bagh.cmd" @ONLY NEWLINE_STYLE CRLF)
install(TARGETS bagh RUNTIME DESTINATION .)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/Play Bagh.cmd" DESTINATION .)
