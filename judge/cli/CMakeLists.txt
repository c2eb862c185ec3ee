ws_program(wsjudge kit.cc main.cc options.cc paste.cc run.cc stress.cc typos.cc watch.cc
           USES ws_problem ws_report CLI11::CLI11)
file(RELATIVE_PATH kit_from_bin "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/wsjudge")
target_compile_definitions(wsjudge PRIVATE "WS_VERSION=\"${PROJECT_VERSION}\""
                                           "WS_KIT_FROM_BIN=\"${kit_from_bin}\"")
file(GENERATE OUTPUT "$<TARGET_FILE_DIR:wsjudge>/wsjudge.kit" CONTENT "${PROJECT_SOURCE_DIR}")
# CLI11 is slow to optimise, and runs once.
set_source_files_properties(options.cc PROPERTIES COMPILE_OPTIONS -O0)
