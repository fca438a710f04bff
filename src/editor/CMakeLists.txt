glowgrid_qt_module(editor
    accessible_grid.cpp camera.cpp canvas.cpp editor.cpp grid_view.cpp grid_view_input.cpp gutter.cpp
    overlays.cpp rulers.cpp tools.cpp)
target_link_libraries(glowgrid_editor PUBLIC Glowgrid::simulation Glowgrid::widgets)
