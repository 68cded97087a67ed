#include "Crop.h"

#ifdef TENON_HOST_MLIR
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "mlir/Transforms/Passes.h"
#else
#include "tenon/Opt/OptMain.h"
#endif

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  registry.insert<crop::CropDialect>();
#ifdef TENON_HOST_MLIR
  mlir::registerCanonicalizerPass();
  return failed(mlir::MlirOptMain(argc, argv, "crop", registry));
#else
  return mlir::optMain(argc, argv, "crop", registry);
#endif
}
