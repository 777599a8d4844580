# The WebAssembly build: a project of its own, for Emscripten. tools/site and tools/module drive it.
cmake_minimum_required(VERSION 3.22)
file(STRINGS ../../CMakeLists.txt declaration REGEX "^project\\(")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${declaration}")
project(BaghWasm VERSION ${version} LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
include(../../tools/setup/parts.cmake)
include(../../tools/setup/embed.cmake)
include(../library/sources.cmake)
file(WRITE ${PROJECT_BINARY_DIR}/version.txt ${version})

# The system's header-only libraries, linked into a folder of their own: its C library must stay out of sight.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
foreach(header boost/locale/utf.hpp fmt/format.h hwy/highway.h nlohmann/json.hpp xxhash.h)
    string(REGEX MATCH "^[^/]+" name ${header})
    find_path(folder_of_${name} ${header} PATHS /usr/local/include /usr/include /opt/homebrew/include
        NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK ${folder_of_${name}}/${name} ${PROJECT_BINARY_DIR}/include/${name} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/include)
include_directories(${top})

add_compile_options(-O2 -msimd128 -fwasm-exceptions -Wall -Wextra -Wshadow -Wno-missing-field-initializers
    -Wno-missing-designated-field-initializers)
# libc++ 19 has std::stop_token only among its experimental parts.
add_compile_definitions(NDEBUG FMT_HEADER_ONLY _LIBCPP_ENABLE_EXPERIMENTAL HWY_COMPILE_ONLY_STATIC)

# Above -O1 the linker runs Binaryen, and conda-forge's is too old for its Emscripten.
add_link_options(-O1 -msimd128 -fwasm-exceptions -Wno-version-check --no-entry
    --js-library=${CMAKE_CURRENT_SOURCE_DIR}/script.js -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
    -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -sINCOMING_MODULE_JS_API=instantiateWasm
    -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAPU32,UTF8ToString,stringToNewUTF8)

# platform/ stands in for the files that need an operating system or Zstandard.
list(FILTER core_sources EXCLUDE REGEX "/support/(compression|pages)\\.cpp$")
file(GLOB platform CONFIGURE_DEPENDS platform/*.cpp)
add_library(core STATIC ${core_sources} ${platform})
target_precompile_headers(core PRIVATE ${common_headers} <nlohmann/json.hpp>)

find_program(ZSTD zstd REQUIRED)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/networks)
foreach(file IN LISTS network_files)
    cmake_path(GET file FILENAME name)
    set(unpacked ${PROJECT_BINARY_DIR}/networks/${name})
    add_custom_command(OUTPUT ${unpacked} DEPENDS ${file} unpack-network
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/unpack-network ${file} ${unpacked} VERBATIM)
    list(APPEND networks ${unpacked})
endforeach()
add_custom_target(unpacked_networks DEPENDS ${networks})

# add_program(NAME "FUNCTION..." SOURCE...) makes NAME.wasm, which exports the functions, and NAME.js to load it.
function(add_program name functions)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE core)
    target_precompile_headers(${name} REUSE_FROM core)
    add_dependencies(${name} unpacked_networks)
    string(REGEX REPLACE " +" ",_" exports "_malloc free ${functions}")
    target_link_options(${name} PRIVATE -sEXPORTED_FUNCTIONS=${exports})
    set_target_properties(${name} PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/script.js)
endfunction()

add_program(engine "bagh_version bagh_error bagh_create bagh_load_variants bagh_set_option bagh_set_position bagh_play \
    bagh_undo bagh_state_json bagh_rules_json bagh_variants_json setRules search" module/bridge.cpp ${api_sources})
embed_files(engine builtInNetworks ${PROJECT_BINARY_DIR}/networks ${networks})

file(GLOB lobby_sources CONFIGURE_DEPENDS ${top}engine/analysis/*.cpp ${top}engine/record/*.cpp
    ${top}tools/play/lessons/*.cpp ${top}tools/play/lobby/*.cpp ${top}tools/drawing/geometry.cpp)
list(FILTER lobby_sources EXCLUDE REGEX "/analysis/(puzzle_maker|sample|sample_positions|verify_tables)\\.cpp$")
add_program(lobby "openLobby restoreGame receiveMessage addNetwork endNetworks dropWork doWork"
    site/host.cpp ${lobby_sources})
file(GLOB lessons CONFIGURE_DEPENDS ${top}tools/play/lessons/*.jsonl)
embed_files(lobby lessonFiles ${top}tools/play/lessons ${lessons})
