glowgrid_tests(core SOURCES grid_test.cpp)

# A program of its own, as it replaces operator new.
glowgrid_tests(shortage SOURCES shortage_test.cpp LIBRARIES Glowgrid::beam Glowgrid::octopus test_shortage)
add_library(test_shortage OBJECT shortage.cpp)
