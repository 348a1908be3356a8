# Each fuzz_NAME.c is one libFuzzer target, and the other sources here are shared between them.
# Every build compiles them, so that none rots; only a fuzzing build can link them.
file(GLOB shared CONFIGURE_DEPENDS *.c)
set(targets ${shared})
list(FILTER targets INCLUDE REGEX "/fuzz_[^/]*$")
list(FILTER shared EXCLUDE REGEX "/fuzz_[^/]*$")

add_custom_target(fuzzers)
foreach(source ${targets})
    get_filename_component(name ${source} NAME_WE)
    if(SPELLMOOT_FUZZ)
        add_executable(${name} ${source} ${shared})
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${name} OBJECT ${source} ${shared})
    endif()
    target_link_libraries(${name} PRIVATE net_testing)
    add_dependencies(fuzzers ${name})
endforeach()
