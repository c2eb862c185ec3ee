cmake_minimum_required(VERSION 3.20)
project(WordSearch VERSION 1.2.0 LANGUAGES CXX
        DESCRIPTION "Word Search (LeetCode 79): a pasteable solution and a local judge")

# Another project that calls add_subdirectory gets the solution alone, with no dependencies.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" WS_TOP_LEVEL)
option(WS_BUILD_JUDGE "Build the wsjudge program" ${WS_TOP_LEVEL})
option(WS_WERROR "Treat compiler warnings as errors" OFF)
option(WS_REQUIRE_BENCHMARK "Fail without Google Benchmark, rather than skip the benchmarks" OFF)
include(GNUInstallDirs)
include(scripts/cmake/targets.cmake)

if(WS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")  # As online judges build.
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  option(BUILD_TESTING "Build the tests and benchmarks" ON)
  set(WS_TESTING ${BUILD_TESTING})
endif()

include(scripts/cmake/packages.cmake)
if(WS_TESTING)
  enable_testing()
  include(GoogleTest)
endif()

add_subdirectory(solution)
if(WS_BUILD_JUDGE)
  add_subdirectory(judge)
endif()
if(WS_TOP_LEVEL)
  include(scripts/cmake/install.cmake)
endif()
