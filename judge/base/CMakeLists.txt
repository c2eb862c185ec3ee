find_package(Iconv REQUIRED)
ws_library(ws_base decode.cc files.cc signals.cc system_linux.cc system_macos.cc text.cc
           USES fmt::fmt Iconv::Iconv)
