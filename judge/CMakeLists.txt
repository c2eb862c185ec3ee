find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

# Each module depends only on those above it.
add_subdirectory(process)
add_subdirectory(driver)
add_subdirectory(compile)
add_subdirectory(engine)
add_subdirectory(problem)
if(WS_TESTING AND EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/suite/CMakeLists.txt")
  add_subdirectory(suite)
endif()
