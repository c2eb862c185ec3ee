ws_library(ws_cases case.cc generate.cc USES ws_process)
add_subdirectory(hints)
add_subdirectory(reader)
ws_library(ws_problem case_files.cc draw.cc explain.cc harness.cc reference.cc save.cc shrink.cc
           stress.cc USES ws_reader ws_engine)

# The judge compiles this file itself, as it does the driver. This target only checks it.
ws_library(ws_entry entry/entry.cc)

ws_test(problem_test explain_test.cc generate_test.cc shrink_test.cc USES ws_problem solver_support)
if(WS_TESTING)
  add_subdirectory(suite)
endif()
