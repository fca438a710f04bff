glowgrid_module(beam cause.cpp scores.cpp trace.cpp)
target_link_libraries(glowgrid_beam PUBLIC Glowgrid::core)
