ws_library(ws_any_function binding.cc choice.cc compare.cc encoder.cc examples.cc harness.cc
           markup.cc methods.cc problem.cc scanner.cc type.cc values.cc
           USES ws_judging nlohmann_json::nlohmann_json)
# Sooner built than at -O2, and still quick on 100,000 numbers.
target_compile_options(ws_any_function PRIVATE -O1)

# The judge compiles entry/ itself, as it does the driver. command_test.cc is part of cli_test.
ws_test(any_function_test entry/entry.cc entry_test.cc examples_test.cc problem_test.cc
        USES ws_any_function)
if(WS_TESTING)
  ws_unoptimised(any_function_test)
endif()
