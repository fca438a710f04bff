find_package(benchmark REQUIRED)

add_executable(glowgrid-bench main.cpp beam_benchmarks.cpp cases.cpp octopus_benchmarks.cpp window_benchmarks.cpp)
target_link_libraries(glowgrid-bench PRIVATE test_reference test_user benchmark::benchmark)
