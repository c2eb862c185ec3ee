ws_library(ws_process child.cc USES ws_base)
