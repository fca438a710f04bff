glowgrid_module(beam canvas.cpp cause.cpp circuit.cpp lattice.cpp mask_count.cpp scores.cpp trace.cpp
    tree_count.cpp)
target_link_libraries(glowgrid_beam PUBLIC Glowgrid::core)
