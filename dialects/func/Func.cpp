#include "Func.h"

#include "tenon/IR/FunctionImplementation.h"

using namespace tenon::ir;
using namespace tenon::func;

#include "FuncDialect.cpp.inc"
#define GET_OP_CLASSES
#include "FuncOps.cpp.inc"

void FuncDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "FuncOps.cpp.inc"
      >();
}

ParseResult FuncOp::parse(OpAsmParser &parser, OperationState &result) {
  StringRef visibility;
  if (succeeded(parser.parseOptionalKeyword(&visibility,
                                            {"public", "private", "nested"})))
    result.addAttribute("sym_visibility",
                        parser.getBuilder().getStringAttr(visibility));
  SmallVector<OpAsmParser::Argument> args;
  return failure(parseFunctionHeader(parser, result, args) ||
                 parseFunctionBody(parser, result, args));
}

void FuncOp::print(OpAsmPrinter &printer) {
  if (getSymVisibility())
    printer << ' ' << *getSymVisibility();
  printFunctionHeader(printer, *this);
  printFunctionBody(printer, *this, {"sym_visibility"});
}

LogicalResult FuncOp::verify() {
  if (getBody().empty() && getSymVisibility().value_or("public") == "public")
    return emitOpError("symbol declaration cannot have public visibility");
  return verifyFunction(*this);
}

Block *FuncOp::addEntryBlock() {
  Block &entry = getBody().emplaceBlock();
  for (Type type : getFunctionType().getInputs())
    entry.addArgument(type, getLoc());
  return &entry;
}

LogicalResult CallOp::verifySymbolUses(SymbolTableCollection &symbolTable) {
  auto callee =
      symbolTable.lookupNearestSymbolFrom<FuncOp>(*this, getCalleeAttr());
  if (!callee)
    return emitOpError("'")
           << getCallee() << "' does not reference a valid function";
  auto check = [&](StringRef noun, TypeRange given,
                   ArrayRef<Type> wanted) -> LogicalResult {
    if (given.size() != wanted.size())
      return emitOpError("incorrect number of ") << noun << "s for callee";
    for (auto [index, type] : llvm::enumerate(given))
      if (type != wanted[index])
        return emitOpError() << noun << " type mismatch: expected " << noun
                             << " type " << wanted[index] << ", but provided "
                             << type << " for " << noun << " number " << index;
    return success();
  };
  FunctionType type = callee.getFunctionType();
  return success(
      succeeded(check("operand", getOperandTypes(), type.getInputs())) &&
      succeeded(check("result", getResultTypes(), type.getResults())));
}

LogicalResult ReturnOp::verify() {
  FuncOp function = getParentOp();
  ArrayRef<Type> wanted = function.getFunctionType().getResults();
  if (getNumOperands() != wanted.size())
    return emitOpError("has ")
           << getNumOperands() << " operands, but enclosing function (@"
           << function.getSymName() << ") returns " << wanted.size();
  for (auto [index, type] : llvm::enumerate(getOperandTypes()))
    if (type != wanted[index])
      return emitError("type of return operand ")
             << index << " (" << type
             << ") doesn't match function result type (" << wanted[index]
             << ") in function @" << function.getSymName();
  return success();
}
