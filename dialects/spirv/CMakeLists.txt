find_file(TENON_SPIRV_GRAMMAR spirv/unified1/spirv.core.grammar.json
  PATH_SUFFIXES include DOC "The Khronos grammar of SPIR-V")
if(NOT TENON_SPIRV_GRAMMAR)
  message(STATUS "Tenon: skipping the SPIR-V dialect, which needs the package spirv-headers")
  return()
endif()
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

set(imported ${CMAKE_CURRENT_BINARY_DIR}/imported)
add_custom_command(OUTPUT ${imported}/Grammar.td ${imported}/Instructions.td
  COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/import_grammar.py
          ${TENON_SPIRV_GRAMMAR} ${imported}
  DEPENDS import_grammar.py ${TENON_SPIRV_GRAMMAR}
  COMMENT "Importing the SPIR-V grammar" VERBATIM)
add_custom_target(spirv-grammar DEPENDS ${imported}/Grammar.td)

tenon_add_tblgen(spirv-tblgen HOOKS EncodingHook.cpp)
tenon_add_dialect(TenonSPIRV TD SPIRV.td TBLGEN spirv-tblgen INCLUDES ${imported}
  SOURCES Encoding.cpp Ops.cpp Parameters.cpp Serializer.cpp Types.cpp
  SHARDS 2 SHARD_SOURCE Generated.cpp)
add_dependencies(TenonSPIRV spirv-grammar)
