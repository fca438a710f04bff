find_package(GIF REQUIRED)
glowgrid_qt_module(export calm.cpp export.cpp film.cpp gif_writer.cpp sheet.cpp svg_writer.cpp tables.cpp)
target_link_libraries(glowgrid_export PUBLIC Glowgrid::render Glowgrid::io PRIVATE Qt6::Svg GIF::GIF)
