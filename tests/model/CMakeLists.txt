glowgrid_tests(model SOURCES document_test.cpp edits_test.cpp LIBRARIES Glowgrid::model test_reference)
