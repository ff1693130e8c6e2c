pkg_check_modules(view_public_libraries REQUIRED IMPORTED_TARGET GLOBAL sdl2)
pkg_check_modules(view_libraries REQUIRED IMPORTED_TARGET GLOBAL SDL2_mixer epoxy stb cglm)
# Through ncurses, SDL_mixer's flags would set an _XOPEN_SOURCE that clashes with ours.
set_target_properties(PkgConfig::view_public_libraries PkgConfig::view_libraries
    PROPERTIES INTERFACE_COMPILE_OPTIONS "")
find_file(FEINT_FONT Lato-Black.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/lato REQUIRED
    DOC "The TrueType font of the games' text")

# shaders/NAME.glsl becomes NAME.glsl.inc, the bytes of an array's initialiser.
file(GLOB shaders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} shaders/*.glsl)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})
foreach(shader ${shaders})
    file(READ ${shader} digits HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes ${digits})
    file(CONFIGURE OUTPUT ${shader}.inc CONTENT "${bytes}0\n")
endforeach()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(feint_view ${sources})
target_include_directories(feint_view PUBLIC .. PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(feint_view PRIVATE _XOPEN_SOURCE=700 FONT_PATH="${FEINT_FONT}")
target_link_libraries(feint_view PUBLIC feint PkgConfig::view_public_libraries PRIVATE PkgConfig::view_libraries)
