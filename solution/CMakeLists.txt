add_library(word_search INTERFACE)
add_library(WordSearch::solution ALIAS word_search)
set_target_properties(word_search PROPERTIES EXPORT_NAME solution)
target_compile_features(word_search INTERFACE cxx_std_17)
target_include_directories(word_search INTERFACE
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/word_search>")

if(WS_TESTING)
  ws_library(solver_support support/baselines.cc support/families.cc support/frontier.cc
             support/puzzle.cc)
  target_compile_definitions(solver_support PRIVATE
                             "WS_WORKLOAD_DIR=\"${CMAKE_CURRENT_SOURCE_DIR}/workloads\"")
  find_package(Threads REQUIRED)
  file(GLOB part_tests CONFIGURE_DEPENDS solver/*_test.cc)
  ws_test(solver_test contract_test.cc scale_test.cc paste/paste_test.cc support/heap.cc
          ${part_tests} USES solver_support Threads::Threads)
  target_compile_definitions(solver_test PRIVATE WORD_SEARCH_CHECKED)
  ws_program(solver_climb bench/climb.cc bench/isolated.cc support/heap.cc
             USES solver_support Threads::Threads)
  ws_on_demand(solver_climb)
  ws_benchmark(solver_bench bench/solver_bench.cc bench/isolated.cc bench/lag.cc bench/table.cc
               support/heap.cc USES solver_support Threads::Threads)
endif()
