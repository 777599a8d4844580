find_package(nlohmann_json 3.9 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(bagh_protocol STATIC ${sources})
target_link_libraries(bagh_protocol PUBLIC bagh_engine nlohmann_json::nlohmann_json)
target_precompile_headers(bagh_protocol PRIVATE ${common_headers})
unite_by_folder(bagh_protocol)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS BAGH_VERSION="${PROJECT_VERSION}")
