#include "Shop.h"

#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "mlir/Transforms/Passes.h"

int main(int argc, char **argv) {
  mlir::registerCanonicalizerPass();
  mlir::registerCSEPass();
  mlir::DialectRegistry registry;
  registry.insert<shop::ShopDialect, yard::YardDialect>();
  return mlir::asMainReturnCode(
      mlir::MlirOptMain(argc, argv, "shop-opt", registry));
}
