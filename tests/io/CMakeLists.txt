glowgrid_tests(io SOURCES forms_test.cpp limits_test.cpp refusals_test.cpp safe_file_test.cpp LIBRARIES Glowgrid::io)
