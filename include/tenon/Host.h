// Binds the engine to its host IR. The engine names the host only through this
// header, and is built once per host, in the namespace `tenon::TENON_HOST`.

#ifndef TENON_HOST_H
#define TENON_HOST_H

// The headers that these macros name are slow to parse, so only files that need
// their definitions include them.
#ifdef TENON_HOST_MLIR
#include "mlir/IR/OpDefinition.h"
#define TENON_HOST mlirhost
#define TENON_HOST_BUILDERS_H "mlir/IR/Builders.h"
#define TENON_HOST_ASSEMBLY_H "mlir/IR/OpImplementation.h"
#define TENON_HOST_INTERFACES_H "tenon/MLIR/Interfaces.h"
#define TENON_HOST_PASSES_H "mlir/Pass/Pass.h"
#define TENON_HOST_REWRITING_H "mlir/IR/PatternMatch.h"

namespace mlir {
class PatternRewriter;
} // namespace mlir

namespace tenon {
namespace ir = ::mlir;

namespace mlirhost {
/// The `Properties` of an op that has some.
inline void *propertiesOf(ir::Operation *op) {
  return op->getPropertiesStorageUnsafe().as<void *>();
}

/// The same without a look at the op, whose class must lack `ZeroOperands`.
inline void *propertiesAfterOperands(ir::Operation *op) {
  void *place = reinterpret_cast<ir::detail::OperandStorage *>(op + 1) + 1;
  assert(place == propertiesOf(op) && "MLIR lays out ops in another way");
  return place;
}

template <typename Fn>
void forEachInherentAttr(ir::Operation *op, Fn visit) {
  for (ir::StringAttr name : op->getName().getAttributeNames())
    if (ir::Attribute attr = op->getInherentAttr(name).value_or(nullptr))
      visit(name.getValue(), attr);
}

using RegisteredOps = ir::RegisteredOperationName;
} // namespace mlirhost
} // namespace tenon

#else
#include "tenon/IR/OpTraits.h"
#define TENON_HOST thinhost
#define TENON_HOST_BUILDERS_H "tenon/IR/Builders.h"
#define TENON_HOST_ASSEMBLY_H "tenon/IR/OpImplementation.h"
#define TENON_HOST_INTERFACES_H "tenon/IR/Interfaces.h"
#define TENON_HOST_PASSES_H "tenon/Rewrite/Pass.h"
#define TENON_HOST_REWRITING_H "tenon/Rewrite/PatternMatch.h"

namespace tenon {
namespace ir = thin;

namespace thinhost {
inline void *propertiesOf(ir::Operation *op) {
  return op->getPropertiesStorage().as<void *>();
}
inline void *propertiesAfterOperands(ir::Operation *op) {
  return propertiesOf(op);
}

template <typename Fn>
void forEachInherentAttr(ir::Operation *op, Fn visit) {
  if (!op->getName().getAttributeNames().empty())
    op->forEachInherentAttr(visit);
}

using RegisteredOps = ir::OperationName;
} // namespace thinhost
} // namespace tenon
#endif

#include "llvm/Support/SMLoc.h"

namespace tenon::TENON_HOST {

// NOLINTBEGIN(misc-unused-using-decls)
using llvm::ArrayRef;
using llvm::failed;
using llvm::failure;
using llvm::LogicalResult;
using llvm::ParseResult;
using llvm::SmallVector;
using llvm::SmallVectorImpl;
using llvm::SMLoc;
using llvm::StringRef;
using llvm::succeeded;
using llvm::success;

using ir::ArrayAttr;
using ir::Attribute;
using ir::Block;
using ir::BlockRange;
using ir::Builder;
using ir::DenseI32ArrayAttr;
using ir::DictionaryAttr;
using ir::emitError;
using ir::FunctionType;
using ir::ImplicitLocOpBuilder;
using ir::InFlightDiagnostic;
using ir::Location;
using ir::MutableOperandRange;
using ir::MutableOperandRangeRange;
using ir::NamedAttribute;
using ir::NamedAttrList;
using ir::OpaqueProperties;
using ir::OpAsmParser;
using ir::OpAsmPrinter;
using ir::OpBuilder;
using ir::OperandRange;
using ir::Operation;
using ir::OperationName;
using ir::OperationState;
using ir::OpFoldResult;
using ir::OptionalParseResult;
using ir::PatternRewriter;
using ir::Region;
using ir::RegionRange;
using ir::ResultRange;
using ir::RewritePatternSet;
using ir::StringAttr;
using ir::SymbolRefAttr;
using ir::Type;
using ir::TypeAttr;
using ir::TypedAttr;
using ir::TypedValue;
using ir::TypeID;
using ir::TypeRange;
using ir::UnitAttr;
using ir::Value;
using ir::ValueRange;
// NOLINTEND(misc-unused-using-decls)

using Context = ir::MLIRContext;
using InterfaceMap = ir::detail::InterfaceMap;

} // namespace tenon::TENON_HOST

#endif // TENON_HOST_H
