ws_program(wsjudge advice.cc choose.cc debug.cc kit.cc main.cc new.cc options.cc paste.cc paths.cc
           run.cc stress.cc typos.cc watch.cc USES ws_word_search ws_report CLI11::CLI11)
file(RELATIVE_PATH kit_from_bin "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/wsjudge")
target_compile_definitions(wsjudge PRIVATE "WS_VERSION=\"${PROJECT_VERSION}\""
                                           "WS_KIT_FROM_BIN=\"${kit_from_bin}\"")
file(GENERATE OUTPUT "$<TARGET_FILE_DIR:wsjudge>/wsjudge.kit" CONTENT "${PROJECT_SOURCE_DIR}")

if(WS_TESTING)
  ws_test(cli_test isolation_test.cc manual_test.cc options_test.cc paste_test.cc run_test.cc
          solution_files_test.cc stress_test.cc verdicts_test.cc
          USES ws_testing nlohmann_json::nlohmann_json)
  add_dependencies(cli_test wsjudge)
  target_compile_definitions(cli_test PRIVATE "WS_JUDGE=\"$<TARGET_FILE:wsjudge>\""
                                              "WS_TEST_CACHE=\"${PROJECT_BINARY_DIR}/test-cache\"")
  target_compile_options(cli_test PRIVATE -O0)  # It only starts programs, and builds much sooner.
  ws_benchmark(judge_bench judge_bench.cc USES ws_testing nlohmann_json::nlohmann_json)
endif()
