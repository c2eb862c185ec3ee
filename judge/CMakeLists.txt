# Each folder is a library, and names the folders that it may use. A new source or test is found by
# its folder and its name.
include("${PROJECT_SOURCE_DIR}/scripts/cmake/folders.cmake")

# With the JSON library in it, the judge runs nearly as fast as at -O2 and builds much sooner.
add_compile_options($<$<CONFIG:Release>:-O1>)

ws_folder(base USES fmt::fmt Iconv::Iconv nlohmann_json::nlohmann_json)
ws_folder(process USES ws_base)
ws_folder(compile USES ws_process)
ws_folder(engine USES ws_compile)
ws_folder(cases USES ws_base LibXml2::LibXml2)
ws_folder(function USES ws_cases ws_engine)
ws_folder(judging USES ws_function)
ws_folder(inputs USES ws_function)
ws_folder(debugger USES ws_function)
ws_folder(trace USES ws_engine)
ws_folder(report USES ws_judging)
ws_folder(word_search USES ws_judging)
ws_folder(cli USES ws_word_search ws_inputs ws_report ws_debugger ws_trace CLI11::CLI11)

file(RELATIVE_PATH kit_from_bin "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/wsjudge")
# The reader takes many small steps for each character, which only -O2 inlines.
target_compile_options(ws_cases PRIVATE $<$<CONFIG:Release>:-O2>)
target_compile_definitions(ws_base PRIVATE "WS_KIT_FROM_BIN=\"${kit_from_bin}\"")
target_compile_definitions(ws_cli PRIVATE "WS_VERSION=\"${PROJECT_VERSION}\"")
ws_program(wsjudge cli/main.cc USES ws_cli)
file(GENERATE OUTPUT "$<TARGET_FILE_DIR:wsjudge>/wsjudge.kit" CONTENT "${PROJECT_SOURCE_DIR}")

if(NOT WS_TESTING)
  return()
endif()

# The judge compiles the driver itself, with the user's compiler, and scripts/fuzz the fuzz targets.
ws_warnings_only(ws_driver driver/assertions.cc driver/bounds.cc driver/crashes.cc driver/driver.cc
                 driver/meters.cc driver/prints.cc driver/start.cc trace/recorder/writer.cc)
ws_warnings_only(ws_debug_driver driver/debug_driver.cc)
file(GLOB_RECURSE fuzz_targets CONFIGURE_DEPENDS *_fuzz.cc)
ws_warnings_only(ws_fuzz_targets ${fuzz_targets} USES ws_word_search)

# What writes the suite, and the faulty solutions that keep it honest, are no part of the product.
file(GLOB suite CONFIGURE_DEPENDS word_search/suite/*.cc)
list(FILTER suite EXCLUDE REGEX "(_test|/generate_suite)\\.cc$")
ws_library(ws_suite ${suite} USES ws_word_search solver_support)
ws_program(generate_suite word_search/suite/generate_suite.cc USES ws_suite)
ws_library(ws_invocation tests/invocation.cc USES ws_process)

file(GLOB_RECURSE unit_tests CONFIGURE_DEPENDS *_test.cc)
file(GLOB end_to_end_tests CONFIGURE_DEPENDS tests/*_test.cc)
list(REMOVE_ITEM unit_tests ${end_to_end_tests})
ws_test(judge_test ${unit_tests} driver/entry.cc trace/recorder/writer.cc
        USES ws_cli ws_suite ws_invocation)

# These start the real program.
ws_test(end_to_end_test ${end_to_end_tests} USES ws_word_search ws_invocation)
add_dependencies(end_to_end_test wsjudge)
target_compile_definitions(end_to_end_test PRIVATE "WS_JUDGE=\"$<TARGET_FILE:wsjudge>\""
                                                   "WS_TEST_CACHE=\"${PROJECT_BINARY_DIR}/test-cache\"")

ws_benchmark(judge_bench tests/judge_bench.cc USES ws_invocation)

# Tests spend their time in the libraries, and would take twice as long to compile.
foreach(tests judge_test end_to_end_test)
  target_compile_options(${tests} PRIVATE -O0)
endforeach()
