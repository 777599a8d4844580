# The package's native module. pip runs this, through pyproject.toml.
cmake_minimum_required(VERSION 3.22)
project(BaghPython LANGUAGES CXX)

cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../../..)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

set(BAGH_BUILT "" CACHE PATH "A build folder of Bagh, whose parts are then linked as they are and not compiled again")
if(BAGH_BUILT)
    file(GLOB archives CONFIGURE_DEPENDS ${BAGH_BUILT}/*/libbagh_*.a)
    set(parts -Wl,--start-group ${archives} -Wl,--end-group)
else()
    set(BAGH_TESTS OFF CACHE BOOL "")
    add_subdirectory(${root} core EXCLUDE_FROM_ALL)
    get_target_property(parts bagh_python INTERFACE_LINK_LIBRARIES)
    list(FILTER parts INCLUDE REGEX ^bagh_)
endif()

include(${root}/tools/setup/libraries.cmake)
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
    OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
nanobind_add_module(_native NB_SUPPRESS_WARNINGS NOMINSIZE ${sources})
set_target_properties(_native PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(_native PRIVATE ${root})
target_compile_definitions(_native PRIVATE BAGH_VERSION="${SKBUILD_PROJECT_VERSION}")
target_compile_options(_native PRIVATE -O2 -Wall -Wextra -Wshadow -Wconversion -Wno-missing-field-initializers
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
target_link_libraries(_native PRIVATE ${parts} Boost::headers fmt::fmt hwy::hwy PkgConfig::packing Threads::Threads)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # Another module may bring its own fmt or Zstandard.
    target_link_options(_native PRIVATE LINKER:--exclude-libs,ALL)
endif()

nanobind_add_stub(stub MODULE _native OUTPUT _native.pyi PYTHON_PATH $<TARGET_FILE_DIR:_native> DEPENDS _native)
install(TARGETS _native LIBRARY DESTINATION bagh)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_native.pyi DESTINATION bagh)
set(BAGH_PAPERS "" CACHE PATH "A folder whose files go into the package too, such as its libraries' notices")
if(BAGH_PAPERS)
    install(DIRECTORY ${BAGH_PAPERS}/ DESTINATION bagh)
endif()
