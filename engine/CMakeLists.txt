find_package(hwy REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(bagh_engine STATIC ${sources})
target_include_directories(bagh_engine PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(bagh_engine
    PUBLIC fmt::fmt Threads::Threads
    PRIVATE Boost::headers hwy::hwy PkgConfig::xxhash PkgConfig::zstd)
target_precompile_headers(bagh_engine PRIVATE ${common_headers})
unite_by_folder(bagh_engine)

file(GLOB networks CONFIGURE_DEPENDS eval/network/trained/*.net)
embed_files(bagh_engine builtInNetworks ${CMAKE_CURRENT_SOURCE_DIR}/eval/network/trained ${networks})
