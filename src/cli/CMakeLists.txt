find_package(CLI11 REQUIRED)
add_executable(glowgrid-cli
    arguments.cpp console.cpp debug_commands.cpp json.cpp main.cpp puzzle_commands.cpp render_command.cpp)
set_target_properties(glowgrid-cli PROPERTIES UNITY_BUILD ON)
target_compile_definitions(glowgrid-cli PRIVATE GLOWGRID_VERSION="${PROJECT_VERSION}")
target_link_libraries(glowgrid-cli PRIVATE Glowgrid::debug Glowgrid::export CLI11::CLI11)
