pkg_check_modules(cli_libraries REQUIRED IMPORTED_TARGET jansson popt)
find_package(OpenMP REQUIRED COMPONENTS C)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(feint_cli ${sources})
set_target_properties(feint_cli PROPERTIES OUTPUT_NAME feint)
target_compile_definitions(feint_cli PRIVATE _XOPEN_SOURCE=700 FEINT_VERSION="${PROJECT_VERSION}")
target_link_libraries(feint_cli PRIVATE feint_level PkgConfig::cli_libraries OpenMP::OpenMP_C)
