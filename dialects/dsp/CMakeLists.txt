tenon_add_tblgen(dsp-tblgen HOOKS CostHook.cpp)
tenon_add_dialect(TenonDsp TD Dsp.td SOURCES Dsp.cpp TBLGEN dsp-tblgen)

add_executable(dsp-opt DspOpt.cpp)
target_link_libraries(dsp-opt PRIVATE TenonDsp)

if(TARGET Tenon::MLIR)
  set(CMAKE_CXX_STANDARD ${TENON_MLIR_CXX_STANDARD})
  tenon_add_dialect(TenonDspOnMLIR TD Dsp.td SOURCES Dsp.cpp TBLGEN dsp-tblgen HOST mlir)
endif()
