# The two WebAssembly programs. tools/site and tools/module drive their build.
file(WRITE ${PROJECT_BINARY_DIR}/version.txt ${PROJECT_VERSION})

# Emscripten has no Zstandard, so script.js decompresses with fzstd, which goes into each program's script.
set(fzstd_source ${PROJECT_SOURCE_DIR}/tests/node_modules/fzstd/umd/index.js)
set(fzstd ${PROJECT_BINARY_DIR}/fzstd.js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${fzstd_source})
file(READ ${fzstd_source} code)
file(CONFIGURE OUTPUT ${fzstd} CONTENT [[
var fzstd = ((module, exports) => { @code@; return module.exports; })({}, {});
]] @ONLY)

# Above -O1 the linker runs Binaryen, and conda-forge's is too old for its Emscripten.
add_link_options(-O1 -msimd128 -fwasm-exceptions -Wno-version-check --no-entry --pre-js=${fzstd}
    --js-library=${CMAKE_CURRENT_SOURCE_DIR}/script.js -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
    -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -sINCOMING_MODULE_JS_API=instantiateWasm
    -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAPU32,UTF8ToString,stringToNewUTF8)

# platform/ stands in for the files that need Zstandard.
get_target_property(sources bagh_support SOURCES)
list(TRANSFORM sources REPLACE ".*/compression\\.cpp$" ${CMAKE_CURRENT_SOURCE_DIR}/platform/compression.cpp)
set_target_properties(bagh_support PROPERTIES SOURCES "${sources}")

set(network_folder ${PROJECT_SOURCE_DIR}/engine/eval/network/trained)
file(GLOB networks CONFIGURE_DEPENDS ${network_folder}/*.net)

# add_program(NAME "FUNCTION..." SOURCE PART) makes NAME.wasm, which exports the functions, and NAME.js to load it.
function(add_program name functions source part)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ${part})
    compile_as(front_end ${name})
    string(REGEX REPLACE " +" ",_" exports "_malloc free ${functions}")
    target_link_options(${name} PRIVATE -sEXPORTED_FUNCTIONS=${exports})
    set_target_properties(${name} PROPERTIES LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/script.js;${fzstd}")
endfunction()

add_program(engine "bagh_version bagh_error bagh_create bagh_load_variants bagh_set_option bagh_set_position bagh_play \
    bagh_undo bagh_state_json bagh_rules_json bagh_variants_json bagh_variant_notices setRules search"
    module/bridge.cpp bagh_c)
embed_files(engine builtInNetworks ${network_folder} ${networks})

add_program(lobby "openLobby restoreGame receiveMessage listNetwork addNetwork listTables addTableBytes tick \
    dropWork doWork"
    site/host.cpp bagh_lobby)
target_sources(lobby PRIVATE site/hosted_tables.cpp)
