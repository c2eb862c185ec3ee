ws_library(ws_base files.cc signals.cc system_linux.cc system_macos.cc text.cc USES fmt::fmt)
