# The two programs that utils/benchmark_availability.py builds and runs.
if(NOT TARGET TenonSPIRV OR NOT TENON_HAS_MLIR)
  return()
endif()

set(CMAKE_CXX_STANDARD ${TENON_MLIR_CXX_STANDARD})
add_executable(availability-walk-tenon EXCLUDE_FROM_ALL WalkTenon.cpp)
target_link_libraries(availability-walk-tenon PRIVATE TenonSPIRV)
add_executable(availability-walk-mlir EXCLUDE_FROM_ALL WalkMLIR.cpp)
target_link_libraries(availability-walk-mlir PRIVATE Tenon::MLIR MLIRParser MLIRSPIRVDialect)
