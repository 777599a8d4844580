# Each folder that holds *_test.cpp files becomes one program, NAME_tests, and one CTest test, which has its path.
find_package(doctest REQUIRED)

# Tests spend their time in the libraries, and optimising their own code triples the time to compile it.
add_kind(test -O0 <doctest/doctest.h> <nlohmann/json.hpp>)
target_link_libraries(test_options INTERFACE Boost::headers doctest::doctest hwy::hwy nlohmann_json::nlohmann_json)
target_compile_definitions(test_options INTERFACE
    DOCTEST_CONFIG_SUPER_FAST_ASSERTS
    DOCTEST_CONFIG_USE_STD_HEADERS
    BAGH_VERSION="${PROJECT_VERSION}"
    BAGH_BINARY="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/bagh${CMAKE_EXECUTABLE_SUFFIX}"
    BAGH_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

list(GET platform 0 family)
file(GLOB harness CONFIGURE_DEPENDS harness/*.cpp harness/${family}/*.cpp)
add_library(bagh_harness STATIC ${harness})
compile_as(test bagh_harness)
target_link_libraries(bagh_harness PUBLIC bagh_commands bagh_c)
set_source_files_properties(harness/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

if(WIN32)
    # The manifest makes the tests' own paths UTF-8.
    target_sources(bagh_harness INTERFACE $<TARGET_OBJECTS:windows_resources>)
elseif(NOT APPLE)
    add_library(disk_fault MODULE harness/preload/disk_fault.cpp)
    target_include_directories(disk_fault PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_options(disk_fault PRIVATE -fno-sanitize=all)
    target_link_options(disk_fault PRIVATE -fno-sanitize=all)
    add_dependencies(bagh_harness disk_fault)
    set(disk_fault_library $<TARGET_FILE:disk_fault>)
endif()
string(REGEX MATCH -fsanitize= sanitized "${CMAKE_CXX_FLAGS}")
set_property(SOURCE harness/failing_disk.cpp PROPERTY COMPILE_DEFINITIONS
    BAGH_DISK_FAULT_LIBRARY="${disk_fault_library}" BAGH_SANITIZED=$<BOOL:${sanitized}>)

file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    engine/*_test.cpp protocol/*_test.cpp tools/*_test.cpp)
list(TRANSFORM folders REPLACE "/[^/]*$" "")
list(REMOVE_DUPLICATES folders)

foreach(folder IN LISTS folders)
    cmake_path(GET folder FILENAME name)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${name}_tests ${sources})
    compile_as(test ${name}_tests)
    target_link_libraries(${name}_tests PRIVATE bagh_harness)
    add_test(NAME ${folder} COMMAND ${name}_tests)
    set_tests_properties(${folder} PROPERTIES TIMEOUT 1200)
endforeach()

option(BAGH_FUZZ "Build the fuzzers, which need Clang" OFF)
if(BAGH_FUZZ)
    add_library(fuzz_harness OBJECT fuzz/fuzz.cpp harness/temp_folder.cpp tools/play/lobby/club.cpp)
    compile_as(front_end fuzz_harness)
    # The lobby's test host serves here too, with its checks compiled away.
    target_compile_definitions(fuzz_harness PRIVATE DOCTEST_CONFIG_DISABLE)
    target_compile_options(fuzz_harness PRIVATE -Wno-unused-variable -Wno-unused-parameter)
    foreach(name binary_files commands lobby text_files)
        add_executable(fuzz_${name} fuzz/${name}.cpp)
        compile_as(front_end fuzz_${name})
        target_compile_definitions(fuzz_${name} PRIVATE BAGH_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
        target_link_libraries(fuzz_${name} PRIVATE fuzz_harness bagh_commands)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    endforeach()
endif()

# Of the copies of an inline function, the linker keeps the first. Those of the tests and the front ends are not
# optimised here, and would halve the engine's speed.
if(sanitized)
    foreach(part search eval solver tables game train analysis record support)
        target_link_options(bagh_commands INTERFACE $<TARGET_FILE:bagh_${part}>)
    endforeach()
endif()
