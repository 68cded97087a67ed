#include "tenon/MLIR/OpDecls.h"

namespace tenon::mlirhost {

bool isInstance(const OpSchema &schema, Operation *op) {
  OperationName name = op->getName();
  if (!name.isRegistered() && name.getStringRef() == schema.name)
    llvm::report_fatal_error(
        "classof on '" + schema.name +
        "' failed due to the operation not being registered");
  return name.getTypeID() == schema.getId();
}

void checkCast(const OpSchema &schema, Operation *op) {
  if (!isInstance(schema, op))
    llvm::report_fatal_error("cast<Ty>() argument of incompatible type! '" +
                             op->getName().getStringRef() + "' is not '" +
                             schema.name + "'");
}

} // namespace tenon::mlirhost
