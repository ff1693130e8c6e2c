# Makes each file NAME into NAME.inc in the build folder: the bytes of an array's initialiser, and then a 0.
function(embed_files folder)
    foreach(name ${ARGN})
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${name})
        file(READ ${folder}/${name} digits HEX)
        string(REGEX REPLACE "(..)" "0x\\1," bytes ${digits})
        file(CONFIGURE OUTPUT ${name}.inc CONTENT "${bytes}0\n")
    endforeach()
endfunction()
