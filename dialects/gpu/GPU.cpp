#include "GPU.h"

#include "Arith.h"

#include "tenon/IR/FunctionImplementation.h"

using namespace tenon::ir;
using namespace tenon::gpu;

static ParseResult
parseKernelOperands(OpAsmParser &parser,
                    SmallVectorImpl<OpAsmParser::UnresolvedOperand> &operands,
                    SmallVectorImpl<Type> &types) {
  if (parser.parseOptionalKeyword("args"))
    return success();
  return parser.parseCommaSeparatedList(AsmParser::Delimiter::Paren, [&] {
    return failure(parser.parseOperand(operands.emplace_back()) ||
                   parser.parseColonType(types.emplace_back()));
  });
}

static void printKernelOperands(OpAsmPrinter &printer, Operation *,
                                ValueRange operands, TypeRange) {
  if (operands.empty())
    return;
  llvm::interleaveComma(operands, printer << " args(", [&](Value operand) {
    printer << operand << " : " << operand.getType();
  });
  printer << ')';
}

#include "GPUDialect.cpp.inc"
#include "GPUEnums.cpp.inc"
#define GET_ATTRDEF_CLASSES
#include "GPUAttrs.cpp.inc"
#define GET_OP_CLASSES
#include "GPUOps.cpp.inc"

void GPUDialect::initialize() {
  addAttributes<
#define GET_ATTRDEF_LIST
#include "GPUAttrs.cpp.inc"
      >();
  addOperations<
#define GET_OP_LIST
#include "GPUOps.cpp.inc"
      >();
}

static constexpr StringRef kernelAttr =
    GPUDialect::KernelAttrHelper::getNameStr();

bool GPUFuncOp::isKernel() {
  return static_cast<bool>((*this)->getDiscardableAttr(kernelAttr));
}

std::optional<int64_t> GPUFuncOp::getFixedSize(Dimension dimension) {
  DictionaryAttr sizes = getWorkgroupSizeAttr();
  Attribute size = sizes ? sizes.get(stringifyEnum(dimension)) : Attribute();
  return size ? getIntValue(size) : std::nullopt;
}

ParseResult GPUFuncOp::parse(OpAsmParser &parser, OperationState &result) {
  SmallVector<OpAsmParser::Argument> args;
  if (parseFunctionHeader(parser, result, args))
    return failure();
  if (succeeded(parser.parseOptionalKeyword("kernel")))
    result.addAttribute(kernelAttr, parser.getBuilder().getUnitAttr());
  return parseFunctionBody(parser, result, args);
}

void GPUFuncOp::print(OpAsmPrinter &printer) {
  printFunctionHeader(printer, *this);
  if (isKernel())
    printer << " kernel";
  printFunctionBody(printer, *this, kernelAttr);
}

static LogicalResult verifyWorkgroupSize(GPUFuncOp op, DictionaryAttr sizes) {
  if (!op.isKernel())
    return op.emitOpError("has a 'workgroup_size', so it must be a 'kernel'");
  for (const NamedAttribute &size : sizes) {
    StringRef name = size.getName();
    if (!symbolizeDimension(name))
      return op.emitOpError("has '" + name +
                            "' in its 'workgroup_size', which takes only 'x', "
                            "'y' and 'z'");
    if (getIntValue(size.getValue()).value_or(0) <= 0)
      return op.emitOpError("needs a positive integer for '" + name +
                            "' in its 'workgroup_size', but got ")
             << size.getValue();
  }
  return success();
}

LogicalResult GPUFuncOp::verify() {
  if (isKernel() && getFunctionType().getNumResults())
    return emitOpError("expected void return type for kernel function");
  if (DictionaryAttr sizes = getWorkgroupSizeAttr();
      sizes && failed(verifyWorkgroupSize(*this, sizes)))
    return failure();
  return verifyFunction(*this);
}

LogicalResult ReturnOp::verify() {
  TypeRange wanted = getParentOp().getFunctionType().getResults();
  if (getOperandTypes() == wanted)
    return success();
  return emitOpError("returns (")
         << getOperandTypes() << "), but its function returns (" << wanted
         << ")";
}

LogicalResult
LaunchFuncOp::verifySymbolUses(SymbolTableCollection &symbolTable) {
  auto kernel =
      symbolTable.lookupNearestSymbolFrom<GPUFuncOp>(*this, getKernel());
  if (!kernel)
    return emitOpError("kernel function '") << getKernel() << "' is undefined";
  auto mismatch = [&] {
    InFlightDiagnostic diag = emitOpError();
    diag.attachNote(kernel.getLoc()) << "the function is defined here";
    return diag;
  };
  if (!kernel.isKernel())
    return mismatch() << "launches a function that is no 'kernel'";
  TypeRange wanted = kernel.getFunctionType().getInputs();
  if (getKernelOperands().getTypes() != wanted)
    return mismatch() << "passes (" << getKernelOperands().getTypes()
                      << "), but the kernel takes (" << wanted << ")";
  Value sizes[] = {getBlockSizeX(), getBlockSizeY(), getBlockSizeZ()};
  for (auto [dimension, size] : llvm::zip_equal(allDimensions, sizes)) {
    std::optional<int64_t> fixed = kernel.getFixedSize(dimension);
    IntegerAttr given;
    if (fixed && matchPattern(size, m_Constant(&given)) &&
        given.getInt() != *fixed)
      return mismatch() << "launches " << given.getInt() << " threads in "
                        << stringifyEnum(dimension)
                        << ", but the kernel's 'workgroup_size' has " << *fixed;
  }
  return success();
}
