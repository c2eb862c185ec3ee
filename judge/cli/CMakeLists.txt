ws_library(ws_cli advice.cc choose.cc debug.cc kit.cc new.cc options.cc paste.cc paths.cc run.cc
           speed.cc stress.cc typos.cc watch.cc
           USES ws_any_function ws_word_search ws_report CLI11::CLI11)
file(RELATIVE_PATH kit_from_bin "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/wsjudge")
target_compile_definitions(ws_cli PRIVATE "WS_VERSION=\"${PROJECT_VERSION}\""
                                          "WS_KIT_FROM_BIN=\"${kit_from_bin}\"")
ws_unoptimised(ws_cli)
ws_program(wsjudge main.cc USES ws_cli)
file(GENERATE OUTPUT "$<TARGET_FILE_DIR:wsjudge>/wsjudge.kit" CONTENT "${PROJECT_SOURCE_DIR}")

if(WS_TESTING)
  file(GLOB end_to_end_tests CONFIGURE_DEPENDS *_test.cc)
  ws_test(cli_test ${end_to_end_tests} ../any_function/command_test.cc
          USES ws_testing nlohmann_json::nlohmann_json)
  add_dependencies(cli_test wsjudge)
  target_compile_definitions(cli_test PRIVATE "WS_JUDGE=\"$<TARGET_FILE:wsjudge>\""
                                              "WS_TEST_CACHE=\"${PROJECT_BINARY_DIR}/test-cache\"")
  ws_unoptimised(cli_test)
  ws_benchmark(judge_bench judge_bench.cc USES ws_testing nlohmann_json::nlohmann_json)
endif()
