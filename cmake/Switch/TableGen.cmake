# Stands before LLVM's module of this name on the module path, so that a project
# that includes TableGen or AddMLIR once more stays switched.

include(${LLVM_CMAKE_DIR}/TableGen.cmake)

# CMake keeps the function that this hides as `_tablegen`.
function(tablegen project output)
  get_property(tool DIRECTORY PROPERTY TENON_TBLGEN)
  if(project STREQUAL "MLIR" AND tool)
    _tenon_mlir_tablegen(${tool} ${output} ${ARGN})
    list(APPEND TABLEGEN_OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${output})
  else()
    _tablegen(${ARGV})
  endif()
  set(TABLEGEN_OUTPUT ${TABLEGEN_OUTPUT} PARENT_SCOPE)
endfunction()
