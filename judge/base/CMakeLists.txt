ws_library(ws_base files.cc signals.cc text.cc USES fmt::fmt)
