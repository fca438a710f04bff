glowgrid_qt_module(io cells.cpp pieces.cpp reader.cpp rows.cpp safe_file.cpp text.cpp)
target_link_libraries(glowgrid_io PUBLIC Glowgrid::core Qt6::Core)
