glowgrid_qt_module(model
    document.cpp edits.cpp examples.cpp file_watch.cpp grid_model.cpp kind_traits.cpp recovery.cpp)
target_link_libraries(glowgrid_model PUBLIC Glowgrid::jobs Qt6::Gui)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB examples CONFIGURE_DEPENDS ${resources}/examples/*)
qt_add_resources(glowgrid_model examples PREFIX / BASE ${resources} FILES ${examples})
