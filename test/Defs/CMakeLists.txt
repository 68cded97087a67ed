# Runs what -gen-all writes where the stock tool is no oracle.

if(NOT TENON_HAS_MLIR)
  return()
endif()

tenon_add_dialect(defs-loom HOST mlir TD Inputs/Loom.td SOURCES Inputs/Loom.cpp)
target_link_libraries(defs-loom PUBLIC MLIRAsmParser)
add_executable(defs-test Inputs/DefsTest.cpp)
target_link_libraries(defs-test PRIVATE defs-loom GTest::gtest_main)
