find_package(hwy REQUIRED)

glowgrid_tests(octopus
    SOURCES cascade_test.cpp field_test.cpp history_test.cpp solve_test.cpp
    LIBRARIES Glowgrid::octopus test_reference hwy::hwy)
