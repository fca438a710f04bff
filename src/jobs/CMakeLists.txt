glowgrid_qt_module(jobs settings.cpp worker.cpp)
target_link_libraries(glowgrid_jobs PUBLIC Glowgrid::io)
