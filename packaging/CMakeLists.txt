# What the executable needs from each system, and what `cmake --install` installs.
include(GNUInstallDirs)
install(TARGETS spellmoot)

if(WIN32)
    enable_language(RC)
    configure_file(windows/spellmoot.rc.in spellmoot.rc @ONLY)
    add_library(resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/spellmoot.rc)
    set_target_properties(resources PROPERTIES COMPILE_OPTIONS "")
    target_link_libraries(spellmoot PRIVATE resources)
    set_target_properties(spellmoot PROPERTIES WIN32_EXECUTABLE ON)
    target_link_options(spellmoot PRIVATE -municode) # enters through game/windows.c
    return()
endif()

install(FILES linux/spellmoot.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE
        DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/spellmoot RENAME copyright)
if(APPLE)
    return()
endif()

set(share ${CMAKE_INSTALL_DATADIR})
install(FILES linux/spellmoot.desktop DESTINATION ${share}/applications)
install(FILES linux/game.spellmoot.Spellmoot.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES linux/mime.xml DESTINATION ${share}/mime/packages RENAME spellmoot.xml)
install(FILES ${PROJECT_SOURCE_DIR}/data/scenery/app-icon.svg
        DESTINATION ${share}/icons/hicolor/scalable/apps RENAME spellmoot.svg)
foreach(size 32 48 64 128 256)
    install(FILES icons/${size}.png
            DESTINATION ${share}/icons/hicolor/${size}x${size}/apps RENAME spellmoot.png)
endforeach()

# The unit names the executable in full, and `--prefix` settles that only at install time.
set(unit ${CMAKE_CURRENT_BINARY_DIR}/spellmoot@.service)
install(CODE "
    get_filename_component(bindir \"${CMAKE_INSTALL_BINDIR}\" ABSOLUTE
                           BASE_DIR \"\${CMAKE_INSTALL_PREFIX}\")
    configure_file(\"${CMAKE_CURRENT_SOURCE_DIR}/linux/spellmoot@.service.in\" \"${unit}\" @ONLY)")
install(FILES ${unit} DESTINATION lib/systemd/system)
