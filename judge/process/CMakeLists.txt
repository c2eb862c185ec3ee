ws_library(ws_process child.cc files.cc signals.cc text.cc USES fmt::fmt)
