# How a folder becomes a target. docs/architecture.md draws the parts.

option(BAGH_UNITY "Compile each part as one unit" ON)
set(BAGH_FRONT_END_OPTIONS "$<$<CONFIG:Release>:-O1>" CACHE STRING "Options for the code that is not the engine's")

# .ci/check-includes reads this: each line is a part's folder, and then those of the parts that it uses.
set(parts_list ${PROJECT_BINARY_DIR}/parts.txt)
file(WRITE ${parts_list} "")

# Most files take longer to read the libraries' headers than to compile, so those are compiled once for each of the
# kinds of code: add_kind(NAME "OPTION..." HEADER...).
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
function(add_kind name options)
    add_library(${name}_options INTERFACE)
    target_include_directories(${name}_options INTERFACE ${PROJECT_SOURCE_DIR})
    target_compile_options(${name}_options INTERFACE ${options})
    target_link_libraries(${name}_options INTERFACE fmt::fmt Threads::Threads)
    add_library(${name}_headers OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(${name}_headers PRIVATE ${name}_options)
    target_precompile_headers(${name}_headers PRIVATE <algorithm> <array> <chrono> <condition_variable> <deque>
        <filesystem> <functional> <map> <memory> <optional> <span> <string> <thread> <unordered_map> <variant> <vector>
        <fmt/format.h> <fmt/ranges.h> ${ARGN})
endfunction()

function(compile_as kind target)
    target_link_libraries(${target} PRIVATE ${kind}_options)
    target_precompile_headers(${target} REUSE_FROM ${kind}_headers)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${BAGH_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# GCC stops inlining once a large unit has grown by a share, which would leave calls in the search's inner loops.
add_kind(engine $<$<CXX_COMPILER_ID:GNU>:--param=large-unit-insns=200000>)
# Front ends wait for people and pipes. They are mostly templates, which take long to optimise and gain little.
add_kind(front_end "${BAGH_FRONT_END_OPTIONS}" <nlohmann/json.hpp>)
target_link_libraries(front_end_options INTERFACE nlohmann_json::nlohmann_json)
target_compile_definitions(front_end_options INTERFACE BAGH_VERSION="${PROJECT_VERSION}")

# add_part(FOLDER [USES PART...] [LIBRARIES TARGET...] [EXCEPT REGEX] [APART FILE...])
#
# Makes the library bagh_NAME, where NAME ends FOLDER, from the sources in and below it that EXCEPT does not match. It
# may include only the parts that it USES, which come before it. Its files are compiled as one unit, and so must not
# define the same name twice; those that stand APART are compiled alone.
function(add_part folder)
    cmake_parse_arguments(PARSE_ARGV 1 part "" "EXCEPT" "USES;LIBRARIES;APART")
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${folder})
    string(REGEX REPLACE "/$" "" path ${path})
    cmake_path(GET path FILENAME name)

    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.cpp)
    if(part_EXCEPT)
        list(FILTER sources EXCLUDE REGEX ${part_EXCEPT})
    endif()
    list(TRANSFORM sources PREPEND ${folder}/)
    add_library(bagh_${name} STATIC EXCLUDE_FROM_ALL ${sources})
    set_target_properties(bagh_${name} PROPERTIES PART_FOLDER ${path})
    if(path MATCHES "^engine/")
        compile_as(engine bagh_${name})
    else()
        compile_as(front_end bagh_${name})
    endif()
    foreach(file IN LISTS part_APART)
        set_source_files_properties(${folder}/${file} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endforeach()

    target_link_libraries(bagh_${name} PRIVATE ${part_LIBRARIES})
    foreach(used IN LISTS part_USES)
        get_target_property(used_path bagh_${used} PART_FOLDER)
        string(APPEND path " ${used_path}")
        target_link_libraries(bagh_${name} PUBLIC bagh_${used})
    endforeach()
    file(APPEND ${parts_list} "${path}\n")
endfunction()
