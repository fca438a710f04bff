# libFuzzer comes with Clang. `./dev fuzz` builds and runs these.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    foreach(name reader output)
        add_executable(${name}_fuzzer EXCLUDE_FROM_ALL ${name}_fuzzer.cpp)
        target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
    endforeach()
    target_link_libraries(reader_fuzzer PRIVATE glowgrid_services_io)
    target_link_libraries(output_fuzzer PRIVATE test_puzzles)
endif()
