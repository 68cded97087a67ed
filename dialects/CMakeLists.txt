# Each dialect uses only the public API, as a user's would.
file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

if(TARGET TenonSPIRV)
  add_library(TenonGPUToSPIRV gpu/ToSPIRV.cpp gpu/ArithToSPIRV.cpp)
  target_link_libraries(TenonGPUToSPIRV PUBLIC TenonGPU TenonSPIRV)
endif()
