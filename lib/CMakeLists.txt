# The engine and availability are built once for each host.
file(GLOB engine CONFIGURE_DEPENDS Availability/*.cpp Engine/*.cpp)

# Nearly all loops here run a few times, over the parts of one op.
add_compile_options(-fno-unroll-loops -fno-tree-vectorize -fno-semantic-interposition)

set(generated)
function(generate stem td action)
  set(stem ${PROJECT_BINARY_DIR}/include/tenon/IR/${stem})
  set(td ${PROJECT_SOURCE_DIR}/include/tenon/IR/${td})
  tenon_tablegen(${stem}.h.inc TD ${td} FLAGS -gen-${action}-decls)
  tenon_tablegen(${stem}.cpp.inc TD ${td} FLAGS -gen-${action}-defs)
  set(generated ${generated} ${stem}.h.inc ${stem}.cpp.inc PARENT_SCOPE)
endfunction()
generate(BuiltinDialect Builtin.td dialect)
generate(BuiltinOps Builtin.td op)
generate(OpInterfaces Base/Interfaces.td op-interface)

file(GLOB sources CONFIGURE_DEPENDS Asm/*.cpp IR/*.cpp Opt/*.cpp Rewrite/*.cpp)
tenon_library(IR EXPORT TenonTargets SOURCES ${engine} ${sources} ${generated})
target_include_directories(TenonIR PUBLIC $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>)
target_link_libraries(TenonIR PUBLIC Tenon::Requirement LLVMSupport)
list(FILTER generated INCLUDE REGEX "\\.h\\.inc$")
install(FILES ${generated} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/tenon/IR)

if(TENON_HAS_MLIR)
  file(GLOB sources CONFIGURE_DEPENDS MLIR/*.cpp)
  tenon_library(MLIR EXPORT TenonMLIRTargets SOURCES ${engine} ${sources})
  set_target_properties(TenonMLIR PROPERTIES CXX_STANDARD ${TENON_MLIR_CXX_STANDARD})
  target_compile_definitions(TenonMLIR PUBLIC TENON_HOST_MLIR)
  target_link_libraries(TenonMLIR PUBLIC Tenon::Requirement MLIRIR MLIRBytecodeOpInterface
    MLIRControlFlowInterfaces MLIRInferTypeOpInterface MLIRSideEffectInterfaces)
endif()
