pkg_check_modules(test_libraries REQUIRED IMPORTED_TARGET criterion jansson)

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC . ../src/runtime ../src/author)
target_compile_definitions(test_support PUBLIC _XOPEN_SOURCE=700 PROJECT_FOLDER="${PROJECT_SOURCE_DIR}"
    PROGRAM_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" SCRATCH_FOLDER="${CMAKE_CURRENT_BINARY_DIR}/scratch")
target_link_libraries(test_support PUBLIC feint_author PkgConfig::test_libraries)

# One program for each folder, which mirrors a folder of the source.
function(add_test_folder folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.c)
    if(sources)
        add_executable(test_${folder} ${sources})
        set_target_properties(test_${folder} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        target_link_libraries(test_${folder} PRIVATE test_support ${ARGN})
        add_test(NAME ${folder} COMMAND test_${folder})
        # Criterion exits with 0 after a leak.
        set_tests_properties(${folder} PROPERTIES FAIL_REGULAR_EXPRESSION LeakSanitizer)
    endif()
endfunction()

add_test_folder(runtime)
add_test_folder(author)
add_test_folder(level feint_level)
add_test_folder(cli)
add_test_folder(stage feint_stage)
add_dependencies(test_stage mimic-hunt)
add_test_folder(docs)
add_test_folder(view feint_view PkgConfig::view_libraries)
add_test_folder(lion-dancer lion_dancer PkgConfig::view_libraries)
add_dependencies(test_lion-dancer lion-dancer feint_cli)
set_tests_properties(view PROPERTIES FAIL_REGULAR_EXPRESSION LeakSanitizer)
