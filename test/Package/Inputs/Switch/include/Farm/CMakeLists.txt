# Embedded projects do this, and it redefines LLVM's functions.
include(AddMLIR)

add_mlir_dialect(Farm farm)
add_mlir_interface(Fed)
add_mlir_doc(Farm Farm Dialects/ -gen-op-doc)

set(LLVM_TARGET_DEFINITIONS Passes.td)
mlir_tablegen(Passes.h.inc -gen-pass-decls -name Farm)
set(LLVM_TARGET_DEFINITIONS Barn.td)
mlir_tablegen(Barn.h.inc -gen-op-decls)
mlir_tablegen(Barn.cpp.inc -gen-op-defs)
add_public_tablegen_target(FarmOtherIncGen)
