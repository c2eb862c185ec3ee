ws_library(ws_process child.cc guardian.cc USES ws_base)
