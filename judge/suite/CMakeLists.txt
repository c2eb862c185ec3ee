ws_library(ws_suite families.cc letter_cases.cc path_cases.cc search_cases.cc suite.cc
           ../../solution/support/puzzle.cc USES ws_cases)
target_compile_definitions(ws_suite PRIVATE "WS_WORKLOAD_DIR=\"${PROJECT_SOURCE_DIR}/solution/workloads\"")
ws_program(generate_suite generate_suite.cc USES ws_suite)
ws_test(suite_test suite_test.cc mutant.cc mutation_test.cc USES ws_suite)
