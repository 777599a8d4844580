# Most files take longer to read these than to compile, so targets precompile them.
set(common_headers <algorithm> <array> <chrono> <filesystem> <functional> <memory> <optional> <span> <stop_token>
    <string> <unordered_map> <variant> <vector> <fmt/format.h>)

# Under CMAKE_UNITY_BUILD, each folder of the target becomes one unit, so only names within a folder can clash.
# Files of Highway kernels include themselves, and so stay alone.
function(unite_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources EXCLUDE REGEX "/kernels\\.cpp$")
    foreach(source IN LISTS sources)
        file(RELATIVE_PATH path ${CMAKE_CURRENT_SOURCE_DIR} ${source})
        string(REGEX MATCH "^[a-z_]+/" folder ${path})
        string(MAKE_C_IDENTIFIER "${folder}files" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()
