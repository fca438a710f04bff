# A program for the checks to run, with a fault chosen by its arguments. The command line's tests use it too.
add_executable(sample_solver sample_solver.cpp)
target_link_libraries(sample_solver PRIVATE Glowgrid::beam Glowgrid::octopus)
# The vectoriser of g++ 12.2 has miscompiled its loop over the entries.
target_compile_options(sample_solver PRIVATE -O0)

glowgrid_tests(debug SOURCES check_test.cpp compare_test.cpp diagnose_test.cpp solver_test.cpp
    LIBRARIES Glowgrid::debug)
target_compile_definitions(debug_tests PRIVATE SAMPLE_SOLVER="$<TARGET_FILE:sample_solver>")
add_dependencies(debug_tests sample_solver)
