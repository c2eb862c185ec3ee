# What `cmake --install` and CPack deliver.

include(CMakePackageConfigHelpers)
set(solutions solution/backtracking.hpp solution/pruned.hpp solution/bitboard.hpp
              solution/word_search.hpp)

# The solution, for find_package(WordSearch).
set(config_dir "${CMAKE_INSTALL_DATADIR}/cmake/WordSearch")
install(FILES ${solutions} DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/word_search")
install(TARGETS word_search EXPORT WordSearch)
install(EXPORT WordSearch NAMESPACE WordSearch:: FILE WordSearchConfig.cmake
        DESTINATION "${config_dir}")
write_basic_package_version_file(WordSearchConfigVersion.cmake COMPATIBILITY SameMajorVersion
                                 ARCH_INDEPENDENT)
install(FILES "${PROJECT_BINARY_DIR}/WordSearchConfigVersion.cmake" DESTINATION "${config_dir}")

# The judge, and the files it reads when it runs, laid out as in the checkout.
if(WS_BUILD_JUDGE)
  set(kit "${CMAKE_INSTALL_DATADIR}/wsjudge")
  install(TARGETS wsjudge)
  install(DIRECTORY judge/driver DESTINATION "${kit}/judge")
  install(DIRECTORY judge/debugger/scripts DESTINATION "${kit}/judge/debugger"
          FILES_MATCHING PATTERN *.py)
  install(DIRECTORY judge/trace/recorder DESTINATION "${kit}/judge/trace" PATTERN *_test.cc EXCLUDE)
  install(FILES judge/word_search/adapters.h DESTINATION "${kit}/judge/word_search")
  install(FILES judge/base/system.h judge/base/system_linux.cc judge/base/system_macos.cc
          DESTINATION "${kit}/judge/base")
  install(DIRECTORY testcases DESTINATION "${kit}" PATTERN custom EXCLUDE)
  install(FILES ${solutions} solution/README.md DESTINATION "${kit}/solution")
  install(DIRECTORY solution/solver DESTINATION "${kit}/solution" FILES_MATCHING PATTERN *.hpp
          PATTERN README.md)
  install(FILES judge/README.md judge/REFERENCE.md judge/CONTRIBUTING.md judge/CHANGELOG.md
          DESTINATION "${kit}/judge")
  install(FILES judge/word_search/suite/README.md DESTINATION "${kit}/judge/word_search/suite")
  install(FILES README.md DESTINATION "${kit}")
endif()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_NAME wsjudge)
set(CPACK_PACKAGE_VENDOR "The Word Search kit")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}")
set(CPACK_PACKAGE_DESCRIPTION "It compiles a C++ solution, runs it on case files and explains each failure.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++ | clang")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gdb | lldb")
find_program(WS_SHLIBDEPS dpkg-shlibdeps)
if(WS_SHLIBDEPS)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
include(CPack)
