ws_library(ws_reader answers.cc assembler.cc grid.cc labels.cc literal.cc reader.cc scanner.cc
           USES ws_cases)
ws_test(reader_test forms_test.cc reader_test.cc USES ws_reader)
if(WS_TESTING)
  ws_library(ws_fuzz_target reader_fuzz.cc USES ws_reader)  # scripts/fuzz links its own.
endif()
