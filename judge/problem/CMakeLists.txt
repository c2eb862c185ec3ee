ws_library(ws_cases case.cc generate.cc USES WordSearch::solution ws_process)

set(reader_sources reader/answers.cc reader/assembler.cc reader/grid.cc reader/labels.cc
                   reader/literal.cc reader/reader.cc reader/scanner.cc)
ws_library(ws_problem case_files.cc draw.cc explain.cc harness.cc reference.cc save.cc shrink.cc
           stress.cc ${reader_sources} USES ws_cases ws_engine)

# The judge compiles this file itself, as it does the driver. This target only checks it.
ws_library(ws_entry entry/entry.cc)

ws_test(problem_test explain_test.cc generate_test.cc reader/forms_test.cc reader/reader_test.cc
        shrink_test.cc USES ws_problem solver_support)
if(WS_TESTING)
  ws_library(ws_fuzz_target reader/reader_fuzz.cc USES ws_problem)  # scripts/fuzz links its own.
endif()
