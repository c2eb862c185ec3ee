ws_library(ws_cases case.cc draw.cc generate.cc USES ws_process nlohmann_json::nlohmann_json)
add_subdirectory(hints)
add_subdirectory(reader)
ws_library(ws_word_search entry_point.cc explain.cc problem.cc reference.cc shrink.cc
           speed/check.cc speed/families.cc speed/ladder.cc speed/measure.cc
           USES ws_hints ws_reader ws_judging)

# The judge compiles this file itself, as it does the driver. This target only checks it.
ws_checked_only(ws_entry entry/entry.cc)

ws_test(word_search_test explain_test.cc generate_test.cc reference_test.cc shrink_test.cc
        speed/speed_test.cc
        USES ws_word_search solver_support)
if(WS_TESTING)
  add_subdirectory(suite)
endif()
