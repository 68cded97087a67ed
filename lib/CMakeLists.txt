if(TENON_HAS_MLIR)
  file(GLOB sources CONFIGURE_DEPENDS Engine/*.cpp MLIR/*.cpp)
  tenon_library(MLIR EXPORT TenonMLIRTargets SOURCES ${sources})
  target_link_libraries(TenonMLIR PUBLIC MLIRIR MLIRBytecodeOpInterface
    MLIRInferTypeOpInterface MLIRSideEffectInterfaces)
endif()
