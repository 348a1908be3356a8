# Builds the font FILE into the game, or stops with the package to install.
function(embed_font symbol file package)
    find_file(${symbol}_FILE ${file} NO_CMAKE_FIND_ROOT_PATH
              PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts
              PATH_SUFFIXES opentype/inter truetype/vollkorn)
    if(NOT ${symbol}_FILE)
        message(FATAL_ERROR "The font ${file} is missing. On Debian or Ubuntu: "
                            "sudo apt install ${package}\nElsewhere, pass -D${symbol}_FILE=PATH")
    endif()
    embed_file(game ${symbol} ${${symbol}_FILE})
endfunction()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.c)
add_library(game STATIC ${sources})
target_link_libraries(game PUBLIC net sim lib::SDL2_ttf lib::SDL2 lib::jansson m PRIVATE lib::stb)

embed_file(game atlas_pages ${PROJECT_SOURCE_DIR}/data/atlas/pages.bin)
embed_font(font_body Inter-Medium.otf fonts-inter)
embed_font(font_bold Inter-Bold.otf fonts-inter)
embed_font(font_heading Vollkorn-Bold.ttf fonts-vollkorn)
embed_font(font_italic Vollkorn-MediumItalic.ttf fonts-vollkorn)

add_executable(spellmoot main.c)
target_link_libraries(spellmoot PRIVATE game)
set_target_properties(spellmoot PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
