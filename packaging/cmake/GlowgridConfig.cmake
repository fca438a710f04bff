include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(hwy 1.0)

include("${CMAKE_CURRENT_LIST_DIR}/GlowgridTargets.cmake")
