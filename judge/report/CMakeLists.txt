ws_library(ws_report json_report.cc report.cc terminal.cc text_report.cc
           USES ws_engine nlohmann_json::nlohmann_json)
