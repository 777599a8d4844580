cmake_minimum_required(VERSION 3.22)
project(Bagh VERSION 1.0.0 DESCRIPTION "An engine for Bagh Chal, Aadu Huli and their kin" LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wno-missing-field-initializers)
# GCC 12 sees overlapping copies in plain string concatenation (its bug 105651).
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
# With less room, GCC spends a tenth of its time on collecting garbage.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1048576>)
# Clang 19 blames callers of std::stable_sort for a deprecated function that GCC 12's library uses inside it.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)

if(EMSCRIPTEN)
    include(tools/embed/wasm/libraries.cmake)
else()
    include(tools/setup/libraries.cmake)
endif()
include(tools/setup/parts.cmake)
include(tools/setup/embed.cmake)

add_subdirectory(engine)
add_subdirectory(protocol)
add_subdirectory(tools)

option(BAGH_TESTS "Build the tests" ON)
if(BAGH_TESTS AND NOT EMSCRIPTEN)
    enable_testing()
    add_subdirectory(tests)
endif()
