# Each folder that holds *_test.cpp files becomes one program, FOLDER_tests, and one CTest test, FOLDER.
find_package(doctest REQUIRED)

# Tests spend their time in the libraries, and optimising their own code triples the time to compile it.
add_compile_options(-O0)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

file(GLOB harness CONFIGURE_DEPENDS harness/*.cpp)
add_library(bagh_harness STATIC main.cpp ${harness})
target_link_libraries(bagh_harness PUBLIC bagh_engine Boost::headers doctest::doctest
    $<TARGET_NAME_IF_EXISTS:bagh_protocol>)
target_compile_definitions(bagh_harness PUBLIC
    DOCTEST_CONFIG_SUPER_FAST_ASSERTS
    DOCTEST_CONFIG_USE_STD_HEADERS
    BAGH_BINARY="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/bagh"
    BAGH_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_precompile_headers(bagh_harness PRIVATE ${common_headers} <doctest/doctest.h> <nlohmann/json.hpp>)
set_source_files_properties(main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM test_files REPLACE "/.*" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)

foreach(folder IN LISTS folders)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE bagh_harness $<TARGET_NAME_IF_EXISTS:bagh_tools>)
    target_precompile_headers(${folder}_tests REUSE_FROM bagh_harness)
    add_test(NAME ${folder} COMMAND ${folder}_tests)
    set_tests_properties(${folder} PROPERTIES TIMEOUT 1200)
endforeach()

# These tests choose the vector instructions that the network and the solver run in.
find_package(hwy REQUIRED)
target_link_libraries(eval_tests PRIVATE hwy::hwy)
target_link_libraries(tables_tests PRIVATE hwy::hwy)

option(BAGH_FUZZ "Build the fuzzer, which needs Clang" OFF)
if(BAGH_FUZZ)
    add_executable(bagh_fuzz fuzz/parsers.cpp)
    target_link_libraries(bagh_fuzz PRIVATE bagh_protocol)
    target_link_options(bagh_fuzz PRIVATE -fsanitize=fuzzer)
endif()
