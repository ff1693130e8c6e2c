pkg_check_modules(enet REQUIRED IMPORTED_TARGET GLOBAL libenet)
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(feint_net ${sources})
target_link_libraries(feint_net PUBLIC feint_stage PRIVATE PkgConfig::enet)
