// Binds the engine to its host IR. The engine names the host only through this
// header, and is built once per host, in the namespace `tenon::TENON_HOST`.

#ifndef TENON_HOST_H
#define TENON_HOST_H

#include "mlir/IR/OpDefinition.h"
#include "llvm/Support/SMLoc.h"

#define TENON_HOST mlirhost

// The host's builders and assembly classes. They are slow to parse, so only
// files that need their definitions include these.
#define TENON_HOST_BUILDERS_H "mlir/IR/Builders.h"
#define TENON_HOST_ASSEMBLY_H "mlir/IR/OpImplementation.h"
#define TENON_HOST_PROPERTIES_H "mlir/IR/ODSSupport.h"

namespace mlir {
class PatternRewriter;
} // namespace mlir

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

using mlir::ArrayAttr;
using mlir::Attribute;
using mlir::Block;
using mlir::BlockRange;
using mlir::Builder;
using mlir::DenseI32ArrayAttr;
using mlir::DictionaryAttr;
using mlir::emitError;
using mlir::FunctionType;
using mlir::ImplicitLocOpBuilder;
using mlir::InFlightDiagnostic;
using mlir::Location;
using mlir::MutableOperandRange;
using mlir::MutableOperandRangeRange;
using mlir::NamedAttribute;
using mlir::NamedAttrList;
using mlir::OpaqueProperties;
using mlir::OpAsmParser;
using mlir::OpAsmPrinter;
using mlir::OpBuilder;
using mlir::OperandRange;
using mlir::Operation;
using mlir::OperationName;
using mlir::OperationState;
using mlir::OpFoldResult;
using mlir::OptionalParseResult;
using mlir::PatternRewriter;
using mlir::Region;
using mlir::RegionRange;
using mlir::ResultRange;
using mlir::RewritePatternSet;
using mlir::StringAttr;
using mlir::SymbolRefAttr;
using mlir::Type;
using mlir::TypeAttr;
using mlir::TypedAttr;
using mlir::TypedValue;
using mlir::TypeID;
using mlir::TypeRange;
using mlir::UnitAttr;
using mlir::Value;
using mlir::ValueRange;
// NOLINTEND(misc-unused-using-decls)

using Context = mlir::MLIRContext;
using InterfaceMap = mlir::detail::InterfaceMap;

/// The `Properties` of an op that has some.
inline void *propertiesOf(Operation *op) {
  return op->getPropertiesStorageUnsafe().as<void *>();
}

/// Checks that the attribute `sizesName` splits `count` values into groups.
inline LogicalResult verifyGroupSizes(Operation *op, StringRef sizesName,
                                      StringRef groupName, size_t count) {
  return mlir::OpTrait::impl::verifyValueSizeAttr(op, sizesName, groupName,
                                                  count);
}

/// The name of the op class `id`, if it is registered.
inline std::optional<OperationName> findRegisteredOp(TypeID id,
                                                     Context *context) {
  return mlir::RegisteredOperationName::lookup(id, context);
}

} // namespace tenon::TENON_HOST

#endif // TENON_HOST_H
