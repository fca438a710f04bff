# Works the real window by mouse and keyboard. The benchmarks use it too.
add_library(test_user STATIC user.cpp)
target_include_directories(test_user PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_options(test_user PRIVATE -O0)
target_link_libraries(test_user PUBLIC Glowgrid::app Qt6::Test)

glowgrid_tests(app
    SOURCES access_test.cpp beam_test.cpp debug_test.cpp editing_test.cpp files_test.cpp octopus_test.cpp
        session_test.cpp sharing_test.cpp view_test.cpp
    LIBRARIES test_user test_reference)
target_compile_definitions(app_tests PRIVATE
    GLOWGRID_PROGRAM="$<TARGET_FILE:glowgrid>" SAMPLE_SOLVER="$<TARGET_FILE:sample_solver>")
add_dependencies(app_tests glowgrid sample_solver)
