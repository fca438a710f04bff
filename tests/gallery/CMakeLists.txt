glowgrid_tests(gallery SOURCES gallery_test.cpp LIBRARIES Glowgrid::beam Glowgrid::octopus)
target_compile_definitions(gallery_tests PRIVATE EXAMPLES_DIR="${PROJECT_SOURCE_DIR}/resources/examples")
