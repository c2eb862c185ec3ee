ws_library(ws_report json_report.cc prose.cc speed_report.cc terminal.cc text_report.cc
           USES ws_judging)
