glowgrid_tests(beam SOURCES cause_test.cpp scores_test.cpp trace_test.cpp LIBRARIES Glowgrid::beam test_reference)
