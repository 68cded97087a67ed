# Writes the object-like macros of the standard headers that generated code
# reads, as string literals. Nothing in a .td may take such a name in C++.

set(probe ${CMAKE_CURRENT_BINARY_DIR}/StandardHeaders.h)
set(headers cerrno climits clocale cmath cstdint cstdio cstdlib ctime mutex)
list(TRANSFORM headers REPLACE ".+" "#include <\\0>\n")
file(WRITE ${probe} ${headers})
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -std=c++${CMAKE_CXX_STANDARD} -xc++ -E -dM ${probe}
  OUTPUT_VARIABLE definitions COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "#define [A-Za-z][A-Za-z0-9_]* [A-Za-z0-9_]*" definitions "${definitions}")
set(names)
foreach(definition IN LISTS definitions)
  string(REGEX MATCH "#define ([^ ]+) (.*)" definition "${definition}")
  # A macro that stands for itself does no harm.
  if(NOT CMAKE_MATCH_1 STREQUAL CMAKE_MATCH_2)
    list(APPEND names "\"${CMAKE_MATCH_1}\"")
  endif()
endforeach()
list(SORT names)
list(JOIN names ",\n" names)
file(CONFIGURE OUTPUT StandardMacros.inc CONTENT "@names@\n" @ONLY)
