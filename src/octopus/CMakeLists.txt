glowgrid_module(octopus cascade.cpp field.cpp history.cpp solve.cpp)
target_link_libraries(glowgrid_octopus PUBLIC Glowgrid::core)
