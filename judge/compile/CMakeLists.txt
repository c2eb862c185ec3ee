ws_library(ws_compile cache.cc compile.cc compiler.cc diagnostics.cc outline.cc source.cc tokens.cc
           toolchain.cc unit.cc warnings.cc USES ws_process)
ws_test(compile_test cache_test.cc outline_test.cc USES ws_compile)
