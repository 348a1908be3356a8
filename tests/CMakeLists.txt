# Each LAYER/**/test_*.c is one cmocka program. The other sources under LAYER/ are its fixtures.
function(add_test_layer layer)
    file(GLOB_RECURSE fixtures CONFIGURE_DEPENDS ${layer}/*.c)
    set(programs ${fixtures})
    list(FILTER programs INCLUDE REGEX "/test_[^/]*$")
    list(FILTER fixtures EXCLUDE REGEX "/test_[^/]*$")

    add_library(${layer}_testing STATIC ${fixtures})
    target_link_libraries(${layer}_testing PUBLIC test_paths lib::cmocka ${ARGN})

    foreach(source ${programs})
        get_filename_component(name ${source} NAME_WE)
        string(REGEX REPLACE "^test" ${layer} name ${name})
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE ${layer}_testing)
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 600)
    endforeach()
endfunction()

add_library(test_paths INTERFACE)
target_compile_definitions(test_paths INTERFACE
    TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data" TEST_PROGRAM="${PROJECT_BINARY_DIR}/spellmoot")

add_test_layer(sim sim)
if(SPELLMOOT_SIM_ONLY)
    return()
endif()
add_test_layer(net net sim_testing)
add_test_layer(game game net_testing)
add_test_layer(e2e game net_testing)

# These run TEST_PROGRAM, so building one alone must not leave it with an old game.
add_dependencies(e2e_testing spellmoot)
add_dependencies(net_store spellmoot)

add_subdirectory(fuzz)

file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.c)
add_executable(bench ${benchmarks})
target_link_libraries(bench PRIVATE game_testing e2e_testing)

# Not for ctest: the scripts in network/ run it inside namespaces of their own.
add_executable(network_window network/window.c)
target_link_libraries(network_window PRIVATE game_testing)
