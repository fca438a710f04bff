glowgrid_module(beam canvas.cpp cause.cpp circuit.cpp lattice.cpp scores.cpp trace.cpp)
target_link_libraries(glowgrid_beam PUBLIC Glowgrid::core)
