glowgrid_qt_module(debug answer.cpp beam_mistakes.cpp beam_output.cpp check.cpp check_report.cpp compare.cpp compare_beam.cpp
    compare_octopus.cpp diagnose.cpp faulty_beam.cpp faulty_octopus.cpp octopus_mistakes.cpp octopus_output.cpp
    process.cpp shortcuts.cpp shrink.cpp solver.cpp trials.cpp words.cpp)
set_target_properties(glowgrid_debug PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(glowgrid_debug PUBLIC Glowgrid::io Glowgrid::beam Glowgrid::octopus)
