if(NOT TARGET TenonSPIRV)
  return()
endif()

add_executable(spirv-queries Inputs/Queries.cpp)
target_link_libraries(spirv-queries PRIVATE TenonSPIRV)
