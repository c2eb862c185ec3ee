ws_library(ws_hints copying.cc hints.cc USES ws_cases)
