if(NOT TENON_HAS_MLIR)
  return()
endif()

tenon_add_tblgen(orchard-tblgen HOOKS Inputs/Hooks.cpp Inputs/Mistakes.cpp)
tenon_add_tblgen(bad-backends-tblgen HOOKS Inputs/BadBackends.cpp)

tenon_add_dialect(Orchard TD Inputs/Orchard.td SOURCES Inputs/Orchard.cpp
  HOST mlir TBLGEN orchard-tblgen)
add_executable(orchard-test Inputs/OrchardTest.cpp)
target_link_libraries(orchard-test PRIVATE Orchard GTest::gtest_main)
