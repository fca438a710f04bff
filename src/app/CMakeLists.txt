glowgrid_qt_module(app
    appearance.cpp edit_commands.cpp exporter.cpp file_commands.cpp layout.cpp main_window.cpp opener.cpp
    run_commands.cpp saver.cpp session.cpp workspace.cpp)
glowgrid_forms(app main_window)
target_link_libraries(glowgrid_app PUBLIC Glowgrid::panels)

add_executable(glowgrid main.cpp)
target_compile_definitions(glowgrid PRIVATE GLOWGRID_VERSION="${PROJECT_VERSION}")
target_link_libraries(glowgrid PRIVATE Glowgrid::app)
