# All but `main` is a library, so that the tests can link it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
add_library(bagh_tools STATIC ${sources})
target_link_libraries(bagh_tools PUBLIC bagh_protocol PRIVATE Boost::program_options)

add_executable(bagh main.cpp)
target_link_libraries(bagh PRIVATE bagh_tools)
