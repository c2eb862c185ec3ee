ws_library(ws_compile cache.cc compile.cc diagnostics.cc source.cc toolchain.cc USES ws_process)
