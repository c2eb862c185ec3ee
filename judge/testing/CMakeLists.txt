ws_library(ws_testing invocation.cc USES ws_process)
