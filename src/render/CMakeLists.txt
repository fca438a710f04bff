glowgrid_qt_module(render
    beam_scene.cpp board_painter.cpp colours.cpp count_scene.cpp flash_guard.cpp mark_scene.cpp octopus_scene.cpp
    scene.cpp tile_shapes.cpp)
target_link_libraries(glowgrid_render PUBLIC Glowgrid::beam Glowgrid::octopus Qt6::Gui)
