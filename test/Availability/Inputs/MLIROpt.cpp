#include "Rover.h"

#include "mlir/Tools/mlir-opt/MlirOptMain.h"

int main(int argc, char **argv) {
  tenon::mlirhost::registerTargetEnvPasses();
  mlir::DialectRegistry registry;
  registry.insert<rover::RoverDialect>();
  return mlir::asMainReturnCode(
      mlir::MlirOptMain(argc, argv, "rover", registry));
}
