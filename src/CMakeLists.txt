# Headers are included as "glowgrid/MODULE/NAME.h", here and once installed.
set(GLOWGRID_INCLUDE_DIR ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${GLOWGRID_INCLUDE_DIR})
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${GLOWGRID_INCLUDE_DIR}/glowgrid SYMBOLIC)

# The library Glowgrid::NAME.
function(glowgrid_module name)
    add_library(glowgrid_${name} STATIC ${ARGN})
    add_library(Glowgrid::${name} ALIAS glowgrid_${name})
    set_target_properties(glowgrid_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
    target_compile_features(glowgrid_${name} PUBLIC cxx_std_20)
    target_include_directories(glowgrid_${name} PUBLIC
        $<BUILD_INTERFACE:${GLOWGRID_INCLUDE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endfunction()

# The same for a module that uses Qt: one translation unit, so that Qt's headers are parsed once.
function(glowgrid_qt_module name)
    glowgrid_module(${name} ${ARGN})
    set_target_properties(glowgrid_${name} PROPERTIES AUTOMOC ON UNITY_BUILD ON)
endfunction()

# Compiles Designer forms from ui/ into the headers "ui_FORM.h" of a module.
function(glowgrid_forms name)
    list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/ui/\\0.ui")
    qt_wrap_ui(headers ${ARGN})
    target_sources(glowgrid_${name} PRIVATE ${headers})
    target_include_directories(glowgrid_${name} SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
    add_custom_target(${name}_forms DEPENDS ${headers})
endfunction()

add_subdirectory(core)
add_subdirectory(beam)
add_subdirectory(octopus)

if(GLOWGRID_BUILD_APPS)
    foreach(module io debug jobs model render export simulation widgets editor panels app cli)
        add_subdirectory(${module})
    endforeach()
endif()
