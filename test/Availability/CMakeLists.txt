function(add_rover host opt_source)
  tenon_add_dialect(rover-${host} TD Inputs/Rover.td SOURCES Inputs/Rover.cpp
    HOST ${host})
  add_executable(rover-${host}-test Inputs/RoverTest.cpp)
  target_link_libraries(rover-${host}-test PRIVATE rover-${host} GTest::gtest_main)
  add_executable(rover-${host}-opt ${opt_source})
  target_link_libraries(rover-${host}-opt PRIVATE rover-${host} ${ARGN})
endfunction()

add_rover(thin Inputs/ThinOpt.cpp)
if(TENON_HAS_MLIR)
  add_rover(mlir Inputs/MLIROpt.cpp MLIROptLib)
endif()
