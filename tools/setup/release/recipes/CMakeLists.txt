# Static copies of the libraries that Bagh links, from the `sources` that ../libraries has unpacked. Their own builds
# make much that Bagh has no use for. Here only what it spends time in is optimised, since CI pays for the rest.
cmake_minimum_required(VERSION 3.22)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
project(BaghLibraries LANGUAGES C CXX)
include(CMakePackageConfigHelpers)

set(CMAKE_CXX_STANDARD 14)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_options(-w -ffile-prefix-map=${sources}=.)
add_compile_definitions(NDEBUG)

# Libraries of headers alone are the same for every system. They are linked into a folder of their own, since this
# system's C library must stay out of sight.
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(name boost doctest nlohmann stb)
    file(CREATE_LINK /usr/include/${name} ${headers}/${name} SYMBOLIC)
    install(FILES ${headers}/${name} TYPE INCLUDE)
endforeach()

# add_static(NAME OPTIMISATION PATTERN...): the patterns are of files in `sources`.
function(add_static name optimisation)
    list(TRANSFORM ARGN PREPEND ${sources}/)
    file(GLOB files ${ARGN})
    add_library(${name} STATIC ${files})
    target_compile_options(${name} PRIVATE ${optimisation})
endfunction()

# install_for_cmake(PACKAGE VERSION TARGET...)
function(install_for_cmake package version)
    install(TARGETS ${ARGN} EXPORT ${package} INCLUDES DESTINATION include)
    install(EXPORT ${package} NAMESPACE ${package}:: FILE ${package}Config.cmake DESTINATION lib/cmake/${package})
    write_basic_package_version_file(${package}ConfigVersion.cmake VERSION ${version} COMPATIBILITY AnyNewerVersion)
    install(FILES ${PROJECT_BINARY_DIR}/${package}ConfigVersion.cmake DESTINATION lib/cmake/${package})
endfunction()

function(install_for_pkg_config name)
    install(TARGETS ${name})
    file(WRITE ${PROJECT_BINARY_DIR}/lib${name}.pc "Name: ${name}\nDescription: ${name}\nVersion: 0\n"
        "Cflags: -I\${pcfiledir}/../../include\nLibs: -L\${pcfiledir}/.. -l${name}\n")
    install(FILES ${PROJECT_BINARY_DIR}/lib${name}.pc DESTINATION lib/pkgconfig)
endfunction()

add_static(sqlite3 -O0 libsqlite3/sqlite3.c)
target_compile_definitions(sqlite3 PRIVATE HAVE_USLEEP SQLITE_OMIT_LOAD_EXTENSION SQLITE_SECURE_DELETE)
install(TARGETS sqlite3)

add_static(boost_program_options -O0 boost/program_options/src/*.cpp)
target_include_directories(boost_program_options PRIVATE ${headers})
target_compile_definitions(boost_program_options PRIVATE BOOST_BIND_GLOBAL_PLACEHOLDERS)
set_target_properties(boost_program_options PROPERTIES
    EXPORT_NAME program_options UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_library(headers INTERFACE)
install_for_cmake(Boost 1.74 headers boost_program_options)

# Bagh compresses at level 1 alone. The matchers of the higher levels would take longer to optimise than all the rest.
add_static(zstd -O2 libzstd/lib/common/*.c libzstd/lib/compress/*.c libzstd/lib/decompress/*.c)
target_compile_definitions(zstd PRIVATE XXH_NAMESPACE=ZSTD_ ZSTD_DISABLE_ASM)
file(GLOB higher_levels ${sources}/libzstd/lib/compress/zstd*.c)
list(FILTER higher_levels INCLUDE REGEX "(_double_fast|_lazy|_ldm|_opt|_superblock|mt_compress)\\.c$")
set_source_files_properties(${higher_levels} PROPERTIES COMPILE_OPTIONS "-O0;-DZSTD_NO_INLINE")
install_for_pkg_config(zstd)

add_static(xxhash -O2 libxxhash/xxhash.c)
install_for_pkg_config(xxhash)

add_static(fmt -O1 libfmt/src/format.cc)
target_include_directories(fmt PRIVATE ${sources}/libfmt/include)
install_for_cmake(fmt 9 fmt)

add_static(hwy -O1 libhwy/hwy/aligned_allocator.cc libhwy/hwy/per_target.cc libhwy/hwy/targets.cc)
target_include_directories(hwy PRIVATE ${sources}/libhwy)
target_compile_definitions(hwy PUBLIC HWY_STATIC_DEFINE)
install_for_cmake(hwy 1 hwy)

add_library(doctest INTERFACE)
install_for_cmake(doctest 2.4 doctest)
add_library(nlohmann_json INTERFACE)
install_for_cmake(nlohmann_json 3.9 nlohmann_json)

install(DIRECTORY ${sources}/libfmt/include/fmt ${sources}/libhwy/hwy TYPE INCLUDE FILES_MATCHING PATTERN *.h)
install(FILES ${sources}/libqrcodegencpp/cpp/qrcodegen.cpp ${sources}/libqrcodegencpp/cpp/qrcodegen.hpp
    DESTINATION include/qrcodegen)
install(FILES ${sources}/libsqlite3/sqlite3.h ${sources}/libxxhash/xxhash.h ${sources}/libzstd/lib/zstd.h TYPE INCLUDE)
