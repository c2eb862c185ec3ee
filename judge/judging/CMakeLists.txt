ws_library(ws_judging address.cc attempt.cc case_files.cc run.cc save.cc shrink.cc stress.cc
           USES ws_engine nlohmann_json::nlohmann_json)
