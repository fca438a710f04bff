find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(GIF REQUIRED)
find_package(hwy REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
include_directories(.)
set(GLOWGRID_UNITY ON)
set(longest_suite 1200)
if(WIN32 AND CMAKE_CROSSCOMPILING)
    # Where Wine has this machine's files.
    set(drive Z:)
    set(longest_suite 3600)
endif()

# Optimised like the engines: the benchmarks' ratios are to this code.
file(GLOB plain_engines CONFIGURE_DEPENDS reference/*.cpp)
add_library(test_reference STATIC ${plain_engines})
target_link_libraries(test_reference PUBLIC Glowgrid::core)

glowgrid_precompile(test OPTIONS -O0 LINKS Qt6::Test Qt6::Widgets rapidcheck
    HEADERS ${widgets_headers} <QTest> <QTemporaryDir> <rapidcheck.h>)

function(glowgrid_test_code target folder)
    glowgrid_fill(${target} ${folder} test)
    target_link_libraries(${target} PUBLIC Qt6::Test Qt6::Widgets rapidcheck test_reference ${ARGN})
endfunction()

add_library(test_support STATIC)
glowgrid_test_code(test_support support)
# For the tiny solvers. A version manager's wrapper would take longer to start than they do to run.
find_program(PYTHON_PROGRAM python3 HINTS /usr/bin REQUIRED)
target_compile_definitions(test_support PUBLIC
    TEST_DATA_DIR="${drive}${CMAKE_CURRENT_SOURCE_DIR}/data" PYTHON_PROGRAM="${PYTHON_PROGRAM}")

# Registers the puzzles in the program that links it.
add_library(test_puzzles OBJECT)
glowgrid_test_code(test_puzzles puzzles glowgrid_puzzles)

# Works the real window by mouse and keyboard. The benchmarks use it too.
add_library(test_user STATIC)
glowgrid_test_code(test_user user glowgrid_window_app glowgrid_puzzles)

# A program for the checks to run, with a fault chosen by its arguments.
add_executable(sample_solver solvers/sample_solver.cpp)
target_link_libraries(sample_solver PRIVATE Glowgrid::beam Glowgrid::octopus)
# The vectoriser of g++ 12.2 has miscompiled its loop over the entries.
target_compile_options(sample_solver PRIVATE -O0)

# One program, NAME_tests, from the test classes in the folder that ends in NAME. RUNS names programs that
# they start, whose paths they get as macros: GLOWGRID_CLI_PROGRAM for glowgrid-cli.
function(glowgrid_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LINKS;RUNS")
    cmake_path(GET folder FILENAME name)
    glowgrid_targets(used ${arg_USES})
    add_executable(${name}_tests)
    glowgrid_test_code(${name}_tests ${folder} test_support ${used} ${arg_LINKS})
    foreach(program ${arg_RUNS})
        string(MAKE_C_IDENTIFIER ${program}_program macro)
        string(TOUPPER ${macro} macro)
        target_compile_definitions(${name}_tests PRIVATE ${macro}="${drive}$<TARGET_FILE:${program}>")
        add_dependencies(${name}_tests ${program})
    endforeach()
    target_link_libraries(${name}_tests PRIVATE $<TARGET_NAME_IF_EXISTS:glowgrid_windows_resources>)
    add_test(NAME ${name} COMMAND ${name}_tests)
    set_tests_properties(${name} PROPERTIES TIMEOUT ${longest_suite})
endfunction()

glowgrid_tests(engines/core USES glowgrid/core)
glowgrid_tests(engines/beam USES glowgrid/beam LINKS hwy::hwy)
glowgrid_tests(engines/octopus USES glowgrid/octopus LINKS hwy::hwy)
# A program of its own, as it replaces operator new.
glowgrid_tests(engines/shortage USES glowgrid/beam glowgrid/octopus)
set_source_files_properties(engines/shortage/shortage.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(portable_tests portable/engines_test.cpp)
target_link_libraries(portable_tests PRIVATE Glowgrid::beam Glowgrid::octopus test_reference hwy::hwy)
target_compile_options(portable_tests PRIVATE -O0)
add_test(NAME portable COMMAND portable_tests)

glowgrid_tests(gallery USES glowgrid/beam glowgrid/octopus)
target_compile_definitions(gallery_tests PRIVATE EXAMPLES_DIR="${drive}${PROJECT_SOURCE_DIR}/resources/examples")

glowgrid_tests(services/io USES services/io)
glowgrid_tests(services/render LINKS test_puzzles)
glowgrid_tests(services/export LINKS test_puzzles Qt6::Svg GIF::GIF)
glowgrid_tests(debugger/compare LINKS test_puzzles)
glowgrid_tests(debugger/mistakes LINKS test_puzzles)
glowgrid_tests(debugger/judge USES debugger/judge LINKS test_puzzles)
if(WIN32)
    glowgrid_tests(debugger/windows USES debugger/runner LINKS test_puzzles)
else()
    glowgrid_tests(debugger/runner USES debugger/runner LINKS test_puzzles)
    glowgrid_tests(debugger/posix USES debugger/runner LINKS test_puzzles)
    target_sources(posix_tests PRIVATE ${PROJECT_SOURCE_DIR}/src/services/platform/plain_posix.cpp)
endif()
glowgrid_tests(debugger/project USES debugger/project LINKS test_puzzles)
glowgrid_tests(debugger/locate USES debugger/locate LINKS test_puzzles)
glowgrid_tests(debugger/solvers USES debugger/judge LINKS test_puzzles RUNS sample_solver)

add_executable(glowgrid-power EXCLUDE_FROM_ALL)
glowgrid_test_code(glowgrid-power debugger/power test_puzzles glowgrid_debugger_judge)
target_compile_definitions(glowgrid-power PRIVATE SOLVERS_DIR="${CMAKE_CURRENT_SOURCE_DIR}/data/power")

glowgrid_tests(state/document USES state/tab LINKS test_puzzles)
target_sources(document_tests PRIVATE engines/shortage/shortage.cpp)
glowgrid_tests(state/simulation USES state/tab LINKS test_puzzles)

glowgrid_tests(window LINKS test_user test_puzzles RUNS glowgrid sample_solver)
glowgrid_tests(teaching LINKS test_user test_puzzles)
glowgrid_tests(explore LINKS test_user test_puzzles)
glowgrid_tests(life LINKS test_user test_puzzles)
glowgrid_tests(cli USES services/io RUNS glowgrid-cli sample_solver)

# The rest needs Linux, or does not depend on the system.
if(WIN32)
    return()
endif()

# Debian's own Python is the one that has pyatspi.
find_program(GLOWGRID_XVFB Xvfb)
find_program(GLOWGRID_DBUS dbus-run-session)
execute_process(COMMAND /usr/bin/python3 -c "import pyatspi" RESULT_VARIABLE no_pyatspi ERROR_QUIET)
add_test(NAME desktop COMMAND dbus-run-session --
    /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/desktop/desktop_test.py $<TARGET_FILE:glowgrid>)
set_tests_properties(desktop PROPERTIES ENVIRONMENT QT_HAS_ATSPI=${QT_FEATURE_accessibility_atspi_bridge})
if(no_pyatspi OR NOT GLOWGRID_XVFB OR NOT GLOWGRID_DBUS)
    set_tests_properties(desktop PROPERTIES DISABLED ON)
endif()

add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}/src
    -DARROWS=${PROJECT_BINARY_DIR}/arrows.cmake -P ${CMAKE_CURRENT_SOURCE_DIR}/layers/check_includes.cmake)
add_test(NAME layers-refusals COMMAND ${CMAKE_COMMAND} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/layers
    -DARROWS=${PROJECT_BINARY_DIR}/arrows.cmake -P ${CMAKE_CURRENT_SOURCE_DIR}/layers/refusals_test.cmake)

add_subdirectory(package)
add_subdirectory(fuzz)
if(GLOWGRID_BUILD_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()
