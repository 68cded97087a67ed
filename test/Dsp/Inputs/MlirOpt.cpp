#include "Dsp.h"

#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "mlir/Transforms/Passes.h"

int main(int argc, char **argv) {
  mlir::registerTransformsPasses();
  mlir::DialectRegistry registry;
  registry.insert<dsp::DspDialect>();
  return mlir::asMainReturnCode(
      mlir::MlirOptMain(argc, argv, "dsp-opt-mlir", registry));
}
