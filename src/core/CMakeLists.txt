glowgrid_module(core entry.cpp grid.cpp memory.cpp random_grid.cpp transform.cpp)
target_link_libraries(glowgrid_core PUBLIC Threads::Threads)
