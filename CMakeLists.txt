cmake_minimum_required(VERSION 3.21)
project(Spellmoot VERSION 0.1.0 LANGUAGES C)

option(SPELLMOOT_TESTS "Build the tests and benchmarks" OFF)
option(SPELLMOOT_WERROR "Treat warnings as errors" OFF)
option(SPELLMOOT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SPELLMOOT_FUZZ "Build the libFuzzer targets (needs clang and SPELLMOOT_TESTS)" OFF)
option(SPELLMOOT_SIM_ONLY "Build the rules alone, for a CPU that has no SDL here" OFF)
option(SPELLMOOT_STATIC "Link the libraries that packaging/libraries.sh builds" OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    -Wformat=2 -Wvla -Wundef -Wwrite-strings -Wcast-qual
                    $<$<C_COMPILER_ID:GNU>:-Wno-format-truncation>) # text is cut to fit on purpose
if(SPELLMOOT_WERROR)
    add_compile_options(-Werror)
endif()
if(SPELLMOOT_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()
if(SPELLMOOT_FUZZ)
    # Our inputs spell their numbers out, so tracing comparisons would be slow and teach nothing.
    add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
endif()
if(WIN32)
    add_link_options(-Wl,--stack,8388608) # as much as elsewhere
endif()
include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(SPELLMOOT_VERSION="${PROJECT_VERSION}")

include(packaging/cmake/libraries.cmake)
include(packaging/cmake/embed.cmake)
if(SPELLMOOT_STATIC)
    include(packaging/cmake/static.cmake)
endif()

add_subdirectory(sim)
if(NOT SPELLMOOT_SIM_ONLY)
    add_subdirectory(net)
    add_subdirectory(game)
    add_subdirectory(packaging)
endif()

if(SPELLMOOT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
