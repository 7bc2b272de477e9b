cmake_minimum_required(VERSION 3.25)
project(nudge VERSION 0.2.0 DESCRIPTION "A puzzle player that plans the steps" LANGUAGES CXX)

option(NUDGE_TESTS "Build the tests and benchmarks" OFF)
option(NUDGE_FUZZ "Link the fuzz targets with libFuzzer" OFF)
option(NUDGE_STATIC "Link the libraries into the program, so that it runs where they are missing" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Batches.cmake)
include(cmake/Layers.cmake)

add_subdirectory(src)

include(cmake/Packaging.cmake)

if(NUDGE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
