# embed_files(TARGET FUNCTION FOLDER FILE...) gives the target this function, whose names are relative to FOLDER:
#
#     std::span<const EmbeddedFile> bagh::FUNCTION();
function(embed_files target function folder)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    add_custom_command(OUTPUT ${source}
        COMMAND ${CMAKE_COMMAND} -Dsource=${source} -Dfunction=${function} -Dfolder=${folder} "-Dfiles=${ARGN}"
            -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        DEPENDS ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        VERBATIM)
    target_sources(${target} PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
    list(LENGTH files count)
    file(WRITE ${source}.partial "#include \"engine/support/embedded.hpp\"\n#include <array>\n#include <span>\n"
        "namespace bagh {\nstd::span<const EmbeddedFile> ${function}() {\n"
        "static constexpr std::array<EmbeddedFile, ${count}> files{{\n")
    foreach(file IN LISTS files)
        file(RELATIVE_PATH name ${folder} ${file})
        file(SIZE ${file} size)
        file(READ ${file} digits HEX)
        string(REGEX REPLACE ".." "\\\\x\\0" escapes "${digits}")
        file(APPEND ${source}.partial "{\"${name}\", {\"${escapes}\", ${size}}},\n")
    endforeach()
    file(APPEND ${source}.partial "}};\nreturn files;\n}\n}\n")
    file(RENAME ${source}.partial ${source})
endif()
