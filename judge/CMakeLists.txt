# The judge is three libraries, each compiled as one file; that is what keeps a first build short.
# ws_cli uses ws_word_search, which uses ws_core. The slowest to compile stands last, as make starts
# with that one. A new source or test is found by its folder and its name.

# ws_find(SOURCES TESTS FOLDER...)
function(ws_find sources tests)
  list(TRANSFORM ARGN APPEND "/*.cc" OUTPUT_VARIABLE patterns)
  file(GLOB found CONFIGURE_DEPENDS ${patterns})
  set(found_tests ${found})
  list(FILTER found_tests INCLUDE REGEX "_test\\.cc$")
  list(FILTER found EXCLUDE REGEX "(_test|_bench|_fuzz|/main)\\.cc$")
  set(${sources} ${found} PARENT_SCOPE)
  set(${tests} ${found_tests} PARENT_SCOPE)
endfunction()

find_package(Iconv REQUIRED)
find_package(Threads REQUIRED)
ws_find(core core_tests base process compile engine judging)
ws_library(ws_core ${core} USES fmt::fmt Iconv::Iconv nlohmann_json::nlohmann_json
           Threads::Threads)
ws_optimise(ws_core -O1)

ws_find(any_function any_function_tests any_function)
ws_find(cli cli_tests report cli)
ws_library(ws_cli ${any_function} ${cli} USES ws_word_search CLI11::CLI11)
ws_optimise(ws_cli -O0)
file(RELATIVE_PATH kit_from_bin "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/wsjudge")
target_compile_definitions(ws_cli PRIVATE "WS_VERSION=\"${PROJECT_VERSION}\""
                                          "WS_KIT_FROM_BIN=\"${kit_from_bin}\"")

set(reader word_search/reader)
ws_find(word_search word_search_tests word_search word_search/hints word_search/speed
        ${reader} ${reader}/grammar ${reader}/json ${reader}/unwrap)
set(test_attempts ${word_search})
list(FILTER test_attempts INCLUDE REGEX "/hints/(interview|learner)\\.cc$")
list(REMOVE_ITEM word_search ${test_attempts})
ws_library(ws_word_search ${word_search} USES ws_core)
ws_optimise(ws_word_search -O1)

ws_program(wsjudge cli/main.cc USES ws_cli)
# Of an inline function, the linker keeps the first copy that it meets. That must be an optimised one.
target_sources(wsjudge PRIVATE $<TARGET_OBJECTS:ws_word_search> $<TARGET_OBJECTS:ws_core>)
file(GENERATE OUTPUT "$<TARGET_FILE_DIR:wsjudge>/wsjudge.kit" CONTENT "${PROJECT_SOURCE_DIR}")

if(NOT WS_TESTING)
  return()
endif()

# The judge compiles the first files itself, with the user's compiler, and scripts/fuzz the last.
ws_checked_only(ws_driver driver/checks.cc driver/crashes.cc driver/driver.cc driver/meters.cc
                driver/prints.cc driver/start.cc word_search/entry/entry.cc)
ws_checked_only(ws_alone_driver driver/alone.cc any_function/entry/entry.cc)
ws_checked_only(ws_fuzz_target ${reader}/reader_fuzz.cc USES ws_word_search)

ws_find(support suite_tests testing word_search/suite)
list(FILTER support EXCLUDE REGEX "/generate_suite\\.cc$")
ws_library(ws_support ${support} ${test_attempts} USES ws_word_search solver_support)
ws_program(generate_suite word_search/suite/generate_suite.cc USES ws_support)

ws_test(judge_test ${core_tests} ${word_search_tests} ${suite_tests} USES ws_support)
ws_optimise(judge_test -O0)

# Most of these start the real program.
ws_test(cli_test ${cli_tests} ${any_function_tests} any_function/entry/entry.cc USES ws_cli ws_support)
ws_optimise(cli_test -O0)
add_dependencies(cli_test wsjudge)
target_compile_definitions(cli_test PRIVATE "WS_JUDGE=\"$<TARGET_FILE:wsjudge>\""
                                            "WS_TEST_CACHE=\"${PROJECT_BINARY_DIR}/test-cache\"")

ws_benchmark(judge_bench cli/judge_bench.cc USES ws_support)
if(TARGET judge_bench)
  ws_optimise(judge_bench -O0)
endif()
