# Optimised like the engines: the benchmarks' ratios are to this code.
add_library(test_reference STATIC beam_families.cpp plain_beam.cpp plain_octopus.cpp)
target_include_directories(test_reference PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_reference PUBLIC Glowgrid::core)
