add_library(TenonAllDialects STATIC Dialects.cpp)
target_include_directories(TenonAllDialects PUBLIC .)
target_link_libraries(TenonAllDialects PUBLIC Tenon::IR PRIVATE TenonArith TenonCf TenonDsp
  TenonFlow TenonFunc TenonGPU TenonHint TenonMemRef TenonSCF TenonStructured)
if(TARGET TenonSPIRV)
  target_link_libraries(TenonAllDialects PRIVATE TenonGPUToSPIRV TenonSPIRV)
  target_compile_definitions(TenonAllDialects PRIVATE TENON_HAS_SPIRV)
endif()

add_executable(tenon-opt Main.cpp)
target_link_libraries(tenon-opt PRIVATE TenonAllDialects)
install(TARGETS tenon-opt)
