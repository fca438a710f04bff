glowgrid_tests(core SOURCES grid_test.cpp)
