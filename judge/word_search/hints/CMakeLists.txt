ws_library(ws_hints blind_spots.cc copying.cc dead_ends.cc diagnosis.cc evidence.cc hints.cc
           illegal_path.cc probes.cc walks.cc wording.cc USES ws_cases)
ws_test(hints_test copying_test.cc hints_test.cc interview.cc learner.cc ../suite/mutant.cc
        USES ws_hints ws_suite)
