add_part(drawing USES support game views EXCEPT "^theme/")
add_part(play/lessons USES support game analysis views)
add_part(play/lobby USES support game tables record search analysis views settings drawing lessons
    LIBRARIES Boost::headers APART events/pairing.cpp)
add_part(embed/c USES support game tables record search views settings)

file(GLOB lessons CONFIGURE_DEPENDS play/lessons/*.jsonl)
embed_files(bagh_lessons lessonFiles ${CMAKE_CURRENT_SOURCE_DIR}/play/lessons ${lessons})

if(EMSCRIPTEN)
    add_subdirectory(embed/wasm)
    return()
endif()

add_part(drawing/theme USES support game xboard drawing LIBRARIES stb)
add_part(cli USES support system tables solver record search views settings LIBRARIES Boost::program_options)
add_part(reports USES support game tables solver record search analysis views settings cli lessons)
add_part(match USES support system game tables record search analysis views settings cli reports
    LIBRARIES Boost::headers)
add_part(play/page USES support)
add_part(play/terminal USES support system game views settings cli lobby page)
add_part(play/server USES support system tables solver views settings cli lobby page
    LIBRARIES Boost::headers SQLite::SQLite3 qrcodegen APART web.cpp)
# Not built here, but checked like the rest.
add_part(embed/python USES support system game tables solver record search views settings uci drawing)
add_part(embed/wasm USES support system eval tables views lobby c)
add_part(commands EXCEPT "^program\\.cpp$" USES support system game tables solver record analysis train views settings
    xboard protocol cli drawing theme reports match lessons terminal server)

file(GLOB_RECURSE page CONFIGURE_DEPENDS play/page/*.html play/page/*.css play/page/*.js play/page/*.json play/page/*.svg)
embed_files(bagh_page pageFiles ${CMAKE_CURRENT_SOURCE_DIR}/play/page ${page})

add_executable(bagh commands/program.cpp)
compile_as(front_end bagh)
target_link_libraries(bagh PRIVATE bagh_commands)

add_subdirectory(embed/c)
if(WIN32)
    add_subdirectory(setup/windows)
else()
    add_subdirectory(setup/packaging)
endif()
