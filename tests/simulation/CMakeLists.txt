glowgrid_tests(simulation SOURCES controller_test.cpp worker_test.cpp LIBRARIES Glowgrid::simulation test_reference)
