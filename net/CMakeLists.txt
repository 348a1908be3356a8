file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(net STATIC ${sources})
target_link_libraries(net PUBLIC sim lib::sqlite lib::miniupnpc lib::SDL2 lib::SDL2_net)
