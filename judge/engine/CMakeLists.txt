ws_library(ws_engine death.cc runner.cc transcript.cc USES ws_compile)
