find_package(hwy 1.0 REQUIRED)

glowgrid_module(octopus bit_planes.cpp cascade.cpp field.cpp flash_series.cpp history.cpp large_kernel.cpp
    small_kernel.cpp solve.cpp stepper.cpp tally.cpp team.cpp)
target_link_libraries(glowgrid_octopus PUBLIC Glowgrid::core PRIVATE hwy::hwy)

# Highway compiles a kernel once for each instruction set, by including its file again. The kernels keep
# vectors in structs, which the sets without a fixed vector size do not allow.
set_source_files_properties(large_kernel.cpp small_kernel.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
