glowgrid_qt_module(simulation
    beam_driver.cpp controller.cpp driver.cpp metronome.cpp move.cpp octopus_driver.cpp)
target_link_libraries(glowgrid_simulation PUBLIC Glowgrid::model Glowgrid::render)
