find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(glowgrid-bench ${sources})
target_link_libraries(glowgrid-bench PRIVATE test_reference test_user test_puzzles benchmark::benchmark)
