add_part(views USES support game)
add_part(settings USES support system game tables search)
add_part(loop USES support settings LIBRARIES Boost::headers)
add_part(uci USES support game search views settings loop)
add_part(xboard USES support game search views settings loop)
add_part(. USES support settings loop uci xboard EXCEPT "/")

set_source_files_properties(settings/version.cpp PROPERTIES COMPILE_DEFINITIONS BAGH_VERSION="${PROJECT_VERSION}")
