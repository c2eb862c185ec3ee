# The kinds of target in this project. Each takes: NAME SOURCE... [USES TARGET...]

function(ws_configure name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" USES)
  target_sources(${name} PRIVATE ${arg_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PUBLIC ${arg_USES})
  target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}")
  target_compile_features(${name} PUBLIC cxx_std_20)
  # In a unity build, which the scripts ask for, a target's sources are read as one file. So their
  # file-local names must differ. No library waits for another to be built.
  set_target_properties(${name} PROPERTIES CXX_EXTENSIONS OFF UNITY_BUILD_BATCH_SIZE 0
                        OPTIMIZE_DEPENDENCIES ON CXX_SCAN_FOR_MODULES OFF)
  target_compile_options(${name} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
                         -Wno-missing-field-initializers $<$<BOOL:${WS_WERROR}>:-Werror>)
endfunction()

function(ws_library name)
  add_library(${name} STATIC)
  ws_configure(${name} ${ARGN})
endfunction()

function(ws_program name)
  add_executable(${name})
  ws_configure(${name} ${ARGN})
endfunction()

# Tests and benchmarks find the checkout through the macro WS_SOURCE_DIR.
function(ws_test name)
  if(WS_TESTING)
    ws_program(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE GTest::gmock GTest::gtest_main)
    target_compile_options(${name} PRIVATE -Wno-error)
    target_compile_definitions(${name} PRIVATE "WS_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
    gtest_discover_tests(${name} NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
  endif()
endfunction()

# Built only when it is named, or as a part of the target `benchmarks`.
function(ws_on_demand name)
  set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  if(NOT TARGET benchmarks)
    add_custom_target(benchmarks)
  endif()
  add_dependencies(benchmarks ${name})
endfunction()

function(ws_benchmark name)
  if(WS_TESTING AND benchmark_FOUND)
    ws_program(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE benchmark::benchmark)
    target_compile_definitions(${name} PRIVATE "WS_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
    ws_on_demand(${name})
  endif()
endfunction()

# Code that is compiled for its warnings, and that nothing here links.
function(ws_warnings_only name)
  add_library(${name} OBJECT)
  ws_configure(${name} ${ARGN})
endfunction()
