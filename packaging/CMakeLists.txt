add_subdirectory(cmake)
if(NOT GLOWGRID_BUILD_APPS)
    return()
endif()

# The programs and their files, in the install component `programs`.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
set(data ${CMAKE_INSTALL_DATADIR})

# A Qt outside the system's folders must still be found once installed.
set_target_properties(glowgrid glowgrid-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
if(LINUX)
    set_property(TARGET glowgrid glowgrid-cli APPEND PROPERTY LINK_OPTIONS LINKER:-z,relro,-z,now)
endif()
install(TARGETS glowgrid glowgrid-cli)
install(FILES desktop/glowgrid.desktop DESTINATION ${data}/applications)
install(FILES desktop/local.glowgrid.glowgrid.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/glowgrid.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
foreach(size 48x48 128x128)
    install(FILES desktop/glowgrid-${size}.png DESTINATION ${data}/icons/hicolor/${size}/apps RENAME glowgrid.png)
endforeach()
install(FILES man/glowgrid.1 man/glowgrid-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES completion/glowgrid completion/glowgrid-cli DESTINATION ${data}/bash-completion/completions)

add_custom_target(archive VERBATIM DEPENDS glowgrid glowgrid-cli
    COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/archive/make-archive.sh
        ${PROJECT_BINARY_DIR} ${PROJECT_VERSION} ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS})

include(deb/package.cmake)
