add_mlir_dialect_library(FarmDialect Farm.cpp
  DEPENDS MLIRFarmIncGen FarmOtherIncGen
  LINK_LIBS PUBLIC MLIRIR MLIRParser)
