#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Parser/Parser.h"

namespace barn {
#include "Farm/Fed.h.inc"
#define GET_OP_CLASSES
#include "Farm/Barn.h.inc"
#define GET_OP_CLASSES
#include "Farm/Barn.cpp.inc"

struct BarnDialect : mlir::Dialect {
  explicit BarnDialect(mlir::MLIRContext *context)
      : Dialect("barn", context, mlir::TypeID::get<BarnDialect>()) {
    addOperations<DoorOp>();
  }
  static llvm::StringRef getDialectNamespace() { return "barn"; }
};
} // namespace barn

#include "Farm/FarmDialect.h.inc"
#define GET_OP_CLASSES
#include "Farm/Farm.h.inc"

#include "Farm/FarmDialect.cpp.inc"
#define GET_OP_CLASSES
#include "Farm/Farm.cpp.inc"

void farm::FarmDialect::initialize() { addOperations<HenOp>(); }

bool reprint(const char *text) {
  mlir::MLIRContext context;
  context.loadDialect<farm::FarmDialect, barn::BarnDialect>();
  auto module = mlir::parseSourceString<mlir::ModuleOp>(text, &context);
  if (module)
    module->print(llvm::outs());
  return static_cast<bool>(module);
}
