file(GLOB sources CONFIGURE_DEPENDS */*.c)
add_library(feint ${sources})
add_library(feint::feint ALIAS feint)
target_include_directories(feint PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE .)
target_link_libraries(feint PUBLIC $<$<NOT:$<PLATFORM_ID:Windows>>:m>)

# The x87 keeps extra precision, and so would give other bits than every other processor.
if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND CMAKE_SYSTEM_PROCESSOR MATCHES "86|AMD64" AND NOT MSVC AND NOT EMSCRIPTEN)
    target_compile_options(feint PRIVATE -msse2 -mfpmath=sse)
endif()

# A game may have a hash_bytes of its own. Linked into one object, the archive can keep its inner names to itself.
if(NOT FEINT_TOOLS AND NOT BUILD_SHARED_LIBS AND CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    target_compile_options(feint PRIVATE -fno-lto)
    add_custom_command(TARGET feint POST_BUILD
        COMMAND ${CMAKE_LINKER} -r --whole-archive $<TARGET_FILE:feint> -o feint.o
        COMMAND ${CMAKE_OBJCOPY} --localize-hidden feint.o
        COMMAND ${CMAKE_COMMAND} -E rm $<TARGET_FILE:feint>
        COMMAND ${CMAKE_AR} rcs $<TARGET_FILE:feint> feint.o
        VERBATIM)
endif()

# Instrumenting the plain C kernel after it is inlined takes longer than building all the rest.
if(FEINT_SANITIZE)
    set_source_files_properties(pose/kernel_scalar.c PROPERTIES COMPILE_OPTIONS -fno-inline)
endif()
