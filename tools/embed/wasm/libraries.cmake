# The compiler's options and the libraries for Emscripten.

# The system's header-only libraries, linked into a folder of their own: its C library must stay out of sight.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
foreach(header boost/locale/utf.hpp fmt/format.h hwy/highway.h nlohmann/json.hpp xxhash.h)
    string(REGEX MATCH "^[^/]+" name ${header})
    find_path(folder_of_${name} ${header} PATHS /usr/local/include /usr/include /opt/homebrew/include
        NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK ${folder_of_${name}}/${name} ${PROJECT_BINARY_DIR}/include/${name} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/include)
foreach(library Boost::headers fmt::fmt hwy::hwy nlohmann_json::nlohmann_json PkgConfig::packing Threads::Threads)
    add_library(${library} INTERFACE IMPORTED)
endforeach()

set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
add_compile_options(-msimd128 -fwasm-exceptions -Wno-conversion -Wno-missing-designated-field-initializers)
# libc++ 19 has std::stop_token only among its experimental parts.
add_compile_definitions(FMT_HEADER_ONLY _LIBCPP_ENABLE_EXPERIMENTAL HWY_COMPILE_ONLY_STATIC)

set(platform wasm)
