if(TARGET TenonDspOnMLIR)
  add_executable(dsp-opt-mlir Inputs/MlirOpt.cpp)
  target_link_libraries(dsp-opt-mlir PRIVATE TenonDspOnMLIR MLIROptLib MLIRTransforms)
endif()
