# The programs of utils/benchmark_runtime.py, which builds them on demand.

set(CMAKE_CXX_STANDARD ${TENON_MLIR_CXX_STANDARD})

# Where code happens to lie moves some timings by 5%, so each link picks another
# order, and the benchmark links once per round.
set(shuffle "LINKER:--shuffle-sections=.text*=0,--shuffle-sections=.bss*=0")
include(CheckLinkerFlag)
check_linker_flag(CXX "${shuffle}" TENON_CAN_SHUFFLE)

function(add_side side tool runtime)
  set(dir ${CMAKE_CURRENT_BINARY_DIR}/${side})
  add_executable(runtime-${side} Main.cpp)
  target_include_directories(runtime-${side} SYSTEM PRIVATE ${dir})
  target_link_libraries(runtime-${side} PRIVATE ${runtime})
  if(TENON_CAN_SHUFFLE)
    target_link_options(runtime-${side} PRIVATE "${shuffle}")
  endif()
  set(outputs KitDialect.h KitDialect.cpp KitOps.h KitOps.cpp)
  set(actions dialect-decls dialect-defs op-decls op-defs)
  foreach(output action IN ZIP_LISTS outputs actions)
    tenon_tablegen(${dir}/${output}.inc TD Kit.td TBLGEN ${tool} FLAGS -gen-${action} ${ARGN})
    target_sources(runtime-${side} PRIVATE ${dir}/${output}.inc)
  endforeach()
endfunction()

add_side(thin tenon-tblgen Tenon::IR)
if(TENON_HAS_MLIR)
  set(mlir Tenon::MLIR MLIRBytecodeWriter MLIRParser MLIRTransforms)
  add_side(stock mlir-tblgen "${mlir}" -DTENON_HOST_MLIR)
  add_side(tenon tenon-tblgen "${mlir}" -DTENON_HOST_MLIR)
  set_target_properties(runtime-stock runtime-tenon PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
