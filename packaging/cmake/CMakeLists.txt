# The engines as the CMake package Glowgrid, in the install component `library`.
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Glowgrid)
set(core_headers control entry geometry grid hunt pace plane random random_grid rules transform)
set(beam_headers cause head improve lettering optics scores search trace walk)
set(octopus_headers bit_planes cascade cause field history improve neighbours search solve total walk)

foreach(module core beam octopus)
    install(TARGETS glowgrid_${module} EXPORT GlowgridTargets ARCHIVE COMPONENT library)
    list(TRANSFORM ${module}_headers REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/engines/glowgrid/${module}/\\0.h")
    install(FILES ${${module}_headers} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/glowgrid/${module} COMPONENT library)
endforeach()

write_basic_package_version_file(GlowgridConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT GlowgridTargets NAMESPACE Glowgrid:: DESTINATION ${package_dir} COMPONENT library)
install(FILES GlowgridConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/GlowgridConfigVersion.cmake
    DESTINATION ${package_dir} COMPONENT library)
