# Finds the libraries. Those that are missing are named all at once, and their Debian packages are
# listed in the file missing-packages, which the scripts install from.

set(missing_names "")
set(missing_packages "")
macro(ws_need name target)
  find_package(${name} CONFIG QUIET)
  if(NOT TARGET ${target})
    list(APPEND missing_names ${name})
    list(APPEND missing_packages ${ARGN})
  endif()
endmacro()

if(WS_BUILD_JUDGE)
  ws_need(CLI11 CLI11::CLI11 libcli11-dev)
  ws_need(fmt fmt::fmt libfmt-dev)
  ws_need(nlohmann_json nlohmann_json::nlohmann_json nlohmann-json3-dev)
endif()
if(WS_TESTING)
  ws_need(GTest GTest::gmock libgtest-dev libgmock-dev)
  if(WS_REQUIRE_BENCHMARK)
    ws_need(benchmark benchmark::benchmark libbenchmark-dev)
  else()
    find_package(benchmark CONFIG QUIET)
  endif()
endif()

list(JOIN missing_names ", " missing_names)
list(JOIN missing_packages " " missing_packages)
if(missing_packages)
  file(WRITE "${PROJECT_BINARY_DIR}/missing-packages" "${missing_packages}\n")
  message(FATAL_ERROR "These libraries are missing: ${missing_names}. On Debian or Ubuntu:\n"
                      "  apt-get install ${missing_packages}\n"
                      "With Homebrew:\n  brew install cli11 fmt nlohmann-json googletest google-benchmark")
endif()
