# A project that knows Glowgrid only as a package: installed, or fetched if GLOWGRID_URL is given.
cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES CXX)

if(GLOWGRID_URL)
    include(FetchContent)
    FetchContent_Declare(Glowgrid GIT_REPOSITORY ${GLOWGRID_URL} GIT_TAG main)
    FetchContent_MakeAvailable(Glowgrid)
else()
    find_package(Glowgrid 1.0 REQUIRED)
endif()

add_executable(consumer main.cpp other_headers.cpp)
target_link_libraries(consumer PRIVATE Glowgrid::beam Glowgrid::octopus)
