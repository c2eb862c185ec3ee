ws_library(ws_cases case.cc generate.cc USES WordSearch::solution fmt::fmt)
ws_test(generate_test generate_test.cc USES ws_cases)
