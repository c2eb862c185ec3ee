ws_library(ws_suite families.cc letter_cases.cc path_cases.cc search_cases.cc suite.cc
           USES ws_cases solver_support)
ws_program(generate_suite generate_suite.cc USES ws_suite)
ws_test(suite_test suite_test.cc mutant.cc mutation_test.cc USES ws_suite)
