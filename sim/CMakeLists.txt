file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(sim STATIC ${sources})
embed_file(sim rules_json ${CMAKE_CURRENT_SOURCE_DIR}/../data/rules.json)
target_link_libraries(sim PUBLIC lib::jansson lib::mbedtls)
