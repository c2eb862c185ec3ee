ws_library(ws_reader document.cc reader.cc scanner.cc
           unwrap/comments.cc unwrap/html.cc unwrap/lines.cc
           json/cases.cc json/scopes.cc
           grammar/answers.cc grammar/assembler.cc grammar/declared.cc grammar/doubts.cc
           grammar/grammar.cc grammar/grid.cc grammar/labels.cc grammar/literal.cc
           grammar/margins.cc grammar/parts.cc grammar/prose.cc grammar/row.cc grammar/words.cc
           USES ws_cases nlohmann_json::nlohmann_json)
ws_test(reader_test clutter_test.cc forms_test.cc limits_test.cc reader_test.cc
        unwrap/unwrap_test.cc json/cases_test.cc grammar/doubts_test.cc USES ws_reader)
if(WS_TESTING)
  ws_library(ws_fuzz_target reader_fuzz.cc USES ws_reader)  # scripts/fuzz links its own.
endif()
