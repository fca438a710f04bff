# Installs the engines, moves the prefix, and builds and runs a program against it with Qt out of reach.

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(configure_consumer folder)
    run(${CMAKE_COMMAND} -S ${SOURCE}/tests/package/consumer -B ${SCRATCH}/${folder} --no-warn-unused-cli
        -DCMAKE_CXX_COMPILER=${COMPILER} "-DCMAKE_CXX_FLAGS=${FLAGS}" -DCMAKE_BUILD_TYPE=${TYPE}
        -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON ${ARGN})
endfunction()

file(REMOVE_RECURSE ${SCRATCH})
run(${CMAKE_COMMAND} --install ${BUILD} --component library --prefix ${SCRATCH}/installed)
file(RENAME ${SCRATCH}/installed ${SCRATCH}/moved)
configure_consumer(found -DCMAKE_PREFIX_PATH=${SCRATCH}/moved)
run(${CMAKE_COMMAND} --build ${SCRATCH}/found)
execute_process(COMMAND ${SCRATCH}/found/consumer OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
if(NOT output STREQUAL "5 40\n")
    message(FATAL_ERROR "The consumer printed '${output}'")
endif()

# As a subproject it is only configured, which finds a stray need for Qt without compiling the engines again.
configure_consumer(fetched -DGLOWGRID_URL=unused -DFETCHCONTENT_SOURCE_DIR_GLOWGRID=${SOURCE})
