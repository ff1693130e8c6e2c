pkg_check_modules(author_libraries REQUIRED IMPORTED_TARGET yaml-0.1 tinygltf assimp zlib stb jansson)

embed_files(${PROJECT_SOURCE_DIR}/assets/mimic body.yaml mimic.yaml)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c *.cpp)
add_library(feint_author ${sources})
add_library(feint::author ALIAS feint_author)
target_include_directories(feint_author PRIVATE . ../runtime ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(feint_author PRIVATE _XOPEN_SOURCE=700)
target_link_libraries(feint_author PUBLIC feint PRIVATE PkgConfig::author_libraries)

# A game whose project knows only C links with the C driver.
if(NOT PROJECT_IS_TOP_LEVEL)
    target_link_libraries(feint_author PRIVATE ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
endif()
