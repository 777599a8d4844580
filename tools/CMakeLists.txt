# All but `main` is a library, so that the tests can link it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
file(GLOB_RECURSE web_only CONFIGURE_DEPENDS wasm/*.cpp)
list(REMOVE_ITEM sources ${web_only})
add_library(bagh_tools STATIC ${sources})
target_link_libraries(bagh_tools PUBLIC bagh_protocol PRIVATE Boost::program_options)
target_precompile_headers(bagh_tools PRIVATE ${common_headers} <nlohmann/json.hpp>)
unite_by_folder(bagh_tools)

file(GLOB_RECURSE page CONFIGURE_DEPENDS page/*.html page/*.css page/*.js page/*.json page/*.svg)
embed_files(bagh_tools pageFiles ${CMAKE_CURRENT_SOURCE_DIR}/page ${page})
file(GLOB lessons CONFIGURE_DEPENDS lessons/*.jsonl)
embed_files(bagh_tools lessonFiles ${CMAKE_CURRENT_SOURCE_DIR}/lessons ${lessons})

# These are mostly Beast's and the JSON library's templates, which take long to optimise and gain little.
# A file with options of its own would be left out of a unity build.
if(NOT CMAKE_UNITY_BUILD)
    file(GLOB templated CONFIGURE_DEPENDS lessons/*.cpp lobby/*.cpp play/*.cpp serve/*.cpp)
    set_source_files_properties(${templated} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
endif()

add_executable(bagh main.cpp)
target_link_libraries(bagh PRIVATE bagh_tools)
