find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_subdirectory(support)

# One program, MODULE_tests, from a folder's test classes. Linking and parsing Qt once a folder keeps builds quick.
function(glowgrid_tests module)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(${module}_tests ${arg_SOURCES})
    set_target_properties(${module}_tests PROPERTIES AUTOMOC ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_compile_options(${module}_tests PRIVATE -O0)
    target_link_libraries(${module}_tests PRIVATE test_support ${arg_LIBRARIES})
    add_test(NAME ${module} COMMAND ${module}_tests)
    set_tests_properties(${module} PROPERTIES TIMEOUT 900)
endfunction()

foreach(folder reference core beam octopus gallery package io debug model render export simulation app cli fuzz)
    add_subdirectory(${folder})
endforeach()
if(GLOWGRID_BUILD_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()
