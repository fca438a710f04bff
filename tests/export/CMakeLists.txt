find_package(GIF REQUIRED)
glowgrid_tests(export SOURCES animation_test.cpp failure_test.cpp picture_test.cpp tables_test.cpp
    LIBRARIES Glowgrid::export Qt6::Svg GIF::GIF)
