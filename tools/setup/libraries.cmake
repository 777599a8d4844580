# The compiler's options and the libraries for a native build.

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    add_compile_options(-march=x86-64-v2)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
    # The kernels keep vectors in arrays, which SVE's cannot be, so they use NEON. Fused products would round otherwise
    # than on x86.
    add_compile_definitions("HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
    add_compile_options(-ffp-contract=off)
endif()

# libc++ 19 has std::jthread only among its experimental parts.
add_compile_definitions($<$<CXX_COMPILER_ID:Clang,AppleClang>:_LIBCPP_ENABLE_EXPERIMENTAL>)

# One set of objects serves the program, the tests and the shared library.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_COMPILE_OPTIONS_PIE ${CMAKE_CXX_COMPILE_OPTIONS_PIC}) # or programs could not use the precompiled headers
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(SQLite3 3.36 REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(packing REQUIRED IMPORTED_TARGET libxxhash libzstd)
find_path(stb_folder stb/stb_image_write.h REQUIRED)
add_library(stb INTERFACE IMPORTED)
target_include_directories(stb INTERFACE ${stb_folder})

# Debian has it built. Elsewhere its one source file may lie beside its header.
find_path(qr_folder qrcodegen/qrcodegen.hpp REQUIRED)
add_library(qrcodegen INTERFACE IMPORTED)
target_include_directories(qrcodegen INTERFACE ${qr_folder})
if(EXISTS ${qr_folder}/qrcodegen/qrcodegen.cpp)
    if(NOT TARGET qrcodegen_built) # the Python package reads this file a second time
        add_library(qrcodegen_built STATIC EXCLUDE_FROM_ALL ${qr_folder}/qrcodegen/qrcodegen.cpp)
        target_compile_options(qrcodegen_built PRIVATE -w -O0)
    endif()
    target_link_libraries(qrcodegen INTERFACE qrcodegen_built)
else()
    find_library(qr_library qrcodegencpp REQUIRED)
    target_link_libraries(qrcodegen INTERFACE ${qr_library})
endif()

# The folders of engine/system/ that are built.
if(WIN32)
    set(platform windows)
    include(${CMAKE_CURRENT_LIST_DIR}/windows/options.cmake)
elseif(APPLE)
    set(platform posix macos)
else()
    set(platform posix linux)
endif()
