cmake_minimum_required(VERSION 3.21)
project(feint VERSION 0.1.0 LANGUAGES C)

option(FEINT_TOOLS "Build the authoring library and the programs, not only libfeint" ${PROJECT_IS_TOP_LEVEL})
option(FEINT_TESTS "Build the tests" OFF)
option(FEINT_SANITIZE "Build under ASan and UBSan" OFF)

# The tools call into the runtime by names that a shared library hides.
if(FEINT_TOOLS)
    set(BUILD_SHARED_LIBS OFF)
endif()

include(cmake/compiler.cmake)
add_subdirectory(src/runtime)

if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(examples)
    add_subdirectory(tests/cross)
endif()

if(FEINT_TOOLS)
    enable_language(CXX)
    find_package(PkgConfig REQUIRED)
    include(cmake/embed.cmake)
    add_subdirectory(src/author)
    add_subdirectory(src/level)
    add_subdirectory(src/stage)
    add_subdirectory(src/view)
    add_subdirectory(apps/cli)
    add_subdirectory(apps/lion-dancer)
    add_subdirectory(apps/mimic-hunt)
    add_subdirectory(docs)
    add_subdirectory(bench)
endif()

if(FEINT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
