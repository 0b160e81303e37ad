cmake_minimum_required(VERSION 3.24)
project(Triada VERSION 2.0.0 DESCRIPTION "Three games: an arena, trivia and a number puzzle" LANGUAGES CXX)

set(TRIADA_ID org.triada.Triada)

option(TRIADA_TESTS "Build the tests" ON)
option(TRIADA_BENCHMARKS "Build the benchmarks and fuzz targets with the tests" ON)
option(TRIADA_SOUND "Build the sound plug-in (needs Qt Multimedia)" ON)
option(TRIADA_FUZZ "Link the fuzz targets with libFuzzer (needs clang)" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc needs no library built first.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(GNUInstallDirs)
include(scripts/cmake/Dependencies.cmake)
include(scripts/cmake/LateLibraries.cmake)
include(scripts/cmake/Targets.cmake)

triada_add_folders_below(core services ui)
add_subdirectory(resources)
add_subdirectory(app)
include(scripts/cmake/Packaging.cmake)

if(TRIADA_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
