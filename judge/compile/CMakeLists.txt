ws_library(ws_compile cache.cc compile.cc diagnostics.cc source.cc toolchain.cc USES ws_process)
ws_test(compile_test cache_test.cc USES ws_compile)
