glowgrid_qt_module(widgets
    action_button.cpp icons.cpp notices.cpp plain_text.cpp progress_strip.cpp tasks.cpp theme.cpp toast.cpp)
target_link_libraries(glowgrid_widgets PUBLIC Glowgrid::jobs Qt6::Widgets PRIVATE Qt6::Svg)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(glowgrid_widgets looks PREFIX / BASE ${resources} FILES ${icons} ${resources}/style.qss)
