glowgrid_tests(cli SOURCES debug_commands_test.cpp program.cpp puzzle_commands_test.cpp render_command_test.cpp
    usage_test.cpp LIBRARIES Qt6::Gui)
target_compile_definitions(cli_tests PRIVATE
    PROGRAM="$<TARGET_FILE:glowgrid-cli>" SAMPLE_SOLVER="$<TARGET_FILE:sample_solver>")
add_dependencies(cli_tests glowgrid-cli sample_solver)
