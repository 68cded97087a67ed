# Both of Tenon's ways to generate, in a project where LLVM's rule goes stale.
# The sources include only forward declarations, and so are quick to compile.

cmake_minimum_required(VERSION 3.20)
cmake_policy(SET CMP0116 OLD)
project(Stale LANGUAGES CXX)

find_package(Tenon REQUIRED)
list(APPEND CMAKE_MODULE_PATH ${MLIR_CMAKE_DIR} ${LLVM_CMAKE_DIR})
include(AddLLVM)
include(AddMLIR)
tenon_add_tblgen(stale-tblgen HOOKS Hook.cpp)
tenon_replace_mlir_tblgen(TBLGEN stale-tblgen)

set(LLVM_TARGET_DEFINITIONS Well.td)
mlir_tablegen(Switched.h.inc -gen-op-decls)
mlir_tablegen(Passes.md -gen-pass-doc)
add_public_tablegen_target(SwitchedIncGen)

tenon_add_dialect(Well TD Well.td SOURCES Use.cpp HOST mlir TBLGEN stale-tblgen)

# Its file is the first that a parallel build could compile.
add_library(Client Use.cpp)
target_link_libraries(Client PRIVATE Well)
add_dependencies(Client SwitchedIncGen)
