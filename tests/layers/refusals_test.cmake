# Shows that check_includes.cmake can fail, once for each of its rules.
function(expect_refusal file include words)
    file(REMOVE_RECURSE ${SCRATCH})
    file(WRITE ${SCRATCH}/window/app/main_window.h "")
    file(WRITE ${SCRATCH}/${file} "#include ${include}\n")
    execute_process(COMMAND ${CMAKE_COMMAND} -DSOURCE=${SCRATCH} -DARROWS=${ARROWS}
        -P ${CMAKE_CURRENT_LIST_DIR}/check_includes.cmake RESULT_VARIABLE status ERROR_VARIABLE complaint)
    string(REGEX REPLACE "[ \n]+" " " complaint "${complaint}")
    if(status EQUAL 0 OR NOT complaint MATCHES "${words}")
        message(SEND_ERROR "${include} in ${file} gave '${complaint}'")
    endif()
endfunction()

expect_refusal(services/io/a.cpp "\"window/app/main_window.h\"" "may not include")
expect_refusal(cli/a.cpp "<window/app/main_window.h>" "may not include")
expect_refusal(services/io/a.cpp "\"../../window/app/main_window.h\"" "no path")
expect_refusal(engines/glowgrid/core/a.h "<QString>" "may not include Qt")
expect_refusal(cli/a.cpp "<QtWidgets/QLabel>" "may not include Qt Widgets")
