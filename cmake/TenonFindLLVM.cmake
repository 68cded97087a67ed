# Finds LLVM 22 and, if `with_mlir` is true and it is installed, MLIR 22. Sets
# TENON_HAS_MLIR. A project that has found LLVM already keeps its own.
macro(tenon_find_llvm with_mlir)
  if(NOT LLVM_FOUND)
    # LLVM's package probes for C libraries.
    enable_language(C)
    find_program(TENON_LLVM_CONFIG NAMES llvm-config-22 llvm-config)
    if(TENON_LLVM_CONFIG)
      execute_process(COMMAND ${TENON_LLVM_CONFIG} --cmakedir
        OUTPUT_VARIABLE _tenon_llvm_dir OUTPUT_STRIP_TRAILING_WHITESPACE)
    endif()
    find_package(LLVM 22.1 REQUIRED CONFIG HINTS ${_tenon_llvm_dir})
  endif()
  if(NOT LLVM_VERSION_MAJOR EQUAL 22)
    message(FATAL_ERROR "Tenon needs LLVM 22, but this project uses ${LLVM_PACKAGE_VERSION}")
  endif()
  if(${with_mlir} AND NOT MLIR_FOUND)
    find_package(MLIR QUIET CONFIG HINTS ${LLVM_CMAKE_DIR}/../mlir)
  endif()
  set(TENON_HAS_MLIR OFF)
  if(${with_mlir} AND MLIR_FOUND)
    set(TENON_HAS_MLIR ON)
    set_property(GLOBAL PROPERTY TENON_MLIR_INCLUDE_DIRS ${MLIR_INCLUDE_DIRS})
  endif()
  # Made where Tenon is used, so that an install holds no path to LLVM.
  if(NOT TARGET Tenon::LLVMHeaders)
    add_library(Tenon::LLVMHeaders INTERFACE IMPORTED GLOBAL)
    target_include_directories(Tenon::LLVMHeaders INTERFACE
      ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS})
  endif()
endmacro()
