# Sets `core_sources`: the rules and the search, which the C library and the WebAssembly build both compile anew.
set(top ${CMAKE_CURRENT_LIST_DIR}/../..)
cmake_path(NORMAL_PATH top)
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS ${top}engine/game/*.cpp ${top}engine/eval/*.cpp
    ${top}engine/search/*.cpp ${top}engine/support/*.cpp)
foreach(name board_json options settings version)
    list(APPEND core_sources ${top}protocol/${name}.cpp)
endforeach()
file(GLOB api_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.cpp)
file(GLOB network_files CONFIGURE_DEPENDS ${top}engine/eval/network/trained/*.net)
set_source_files_properties(${top}protocol/settings/version.cpp PROPERTIES COMPILE_DEFINITIONS BAGH_VERSION="${PROJECT_VERSION}")
