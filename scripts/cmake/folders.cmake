# ws_folder(NAME USES TARGET...) makes the library ws_NAME of the sources in and below judge/NAME.
# A file there may include only from the folders that the library uses, directly or not, and from
# judge/driver, whose headers describe the protocol.

function(ws_folder name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" USES)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${name}/*.cc ${name}/*.h)
  list(FILTER files EXCLUDE REGEX "(_test\\.cc|_fuzz\\.cc|/main\\.cc|/word_search/suite/.*|/trace/recorder/.*)$")

  set(allowed ${name} driver)
  foreach(used IN LISTS arg_USES)
    get_target_property(theirs ${used} WS_FOLDERS)
    if(theirs)
      list(APPEND allowed ${theirs})
    endif()
  endforeach()
  foreach(file IN LISTS files)
    file(STRINGS "${file}" includes REGEX "^#include \"judge/")
    foreach(include IN LISTS includes)
      string(REGEX MATCH "judge/([^/]+)/" _ "${include}")
      if(NOT CMAKE_MATCH_1 IN_LIST allowed)
        message(SEND_ERROR "${file}: judge/${name} may not use judge/${CMAKE_MATCH_1}")
      endif()
    endforeach()
  endforeach()

  list(FILTER files INCLUDE REGEX "\\.cc$")
  ws_library(ws_${name} ${files} USES ${arg_USES})
  set_target_properties(ws_${name} PROPERTIES WS_FOLDERS "${allowed}")
endfunction()
