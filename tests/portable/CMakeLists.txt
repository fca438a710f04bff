# The engines and their Qt-free test for another machine, with Highway built from the sources in HIGHWAY.
cmake_minimum_required(VERSION 3.25)
project(GlowgridPortable LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 20)
add_compile_options(-Wno-psabi)

file(GLOB highway ${HIGHWAY}/hwy/abort.cc ${HIGHWAY}/hwy/per_target.cc ${HIGHWAY}/hwy/targets.cc)
add_library(hwy STATIC ${highway})
add_library(hwy::hwy ALIAS hwy)
target_include_directories(hwy SYSTEM PUBLIC ${HIGHWAY})
target_compile_options(hwy PRIVATE -w)

add_subdirectory(../.. glowgrid)

add_executable(portable_tests engines_test.cpp ../reference/plain_beam.cpp ../reference/plain_octopus.cpp)
target_include_directories(portable_tests PRIVATE ..)
target_link_libraries(portable_tests PRIVATE Glowgrid::beam Glowgrid::octopus hwy -static)
