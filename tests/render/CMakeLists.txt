glowgrid_tests(render SOURCES board_test.cpp LIBRARIES Glowgrid::render)
