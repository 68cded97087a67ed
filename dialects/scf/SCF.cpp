#include "SCF.h"

using namespace tenon::ir;
using namespace tenon::scf;

#include "SCFDialect.cpp.inc"
#define GET_OP_CLASSES
#include "SCFOps.cpp.inc"

void SCFDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "SCFOps.cpp.inc"
      >();
}

LogicalResult YieldOp::verify() {
  Operation *parent = (*this)->getParentOp();
  if (getOperandTypes() == parent->getResultTypes())
    return success();
  return emitOpError("yields (")
         << getOperandTypes() << "), but its '" << parent->getName()
         << "' has the results (" << parent->getResultTypes() << ")";
}

static void printResultTypes(OpAsmPrinter &printer, Operation *op) {
  if (op->getNumResults())
    printer << " -> (" << op->getResultTypes() << ')';
}

static void printBody(OpAsmPrinter &printer, Region &region) {
  Operation *yield = region.front().getTerminator();
  printer.printRegion(region, /*printEntryBlockArgs=*/false,
                      yield->getNumOperands() ||
                          !yield->getDiscardableAttrs().empty());
}

ParseResult ForOp::parse(OpAsmParser &parser, OperationState &result) {
  SmallVector<OpAsmParser::Argument, 4> args(1);
  OpAsmParser::UnresolvedOperand bounds[kNumControlOperands];
  if (parser.parseArgument(args[0]) || parser.parseEqual() ||
      parser.parseOperand(bounds[0]) || parser.parseKeyword("to") ||
      parser.parseOperand(bounds[1]) || parser.parseKeyword("step") ||
      parser.parseOperand(bounds[2]))
    return failure();
  SmallVector<OpAsmParser::UnresolvedOperand, 4> inits;
  if (succeeded(parser.parseOptionalKeyword("iter_args")) &&
      (parser.parseAssignmentList(args, inits) ||
       parser.parseArrowTypeList(result.types)))
    return failure();
  if (inits.size() != result.types.size())
    return parser.emitError(
        parser.getNameLoc(),
        "mismatch in number of loop-carried values and defined values");
  args[0].type = parser.getBuilder().getIndexType();
  if (succeeded(parser.parseOptionalColon()) && parser.parseType(args[0].type))
    return failure();
  for (auto [arg, type] : llvm::zip_equal(llvm::drop_begin(args), result.types))
    arg.type = type;
  Region &body = *result.addRegion();
  if (parser.resolveOperands(bounds, args[0].type, result.operands) ||
      parser.resolveOperands(inits, result.types, parser.getNameLoc(),
                             result.operands) ||
      parser.parseRegion(body, args))
    return failure();
  ensureTerminator(body, parser.getBuilder(), result.location);
  return parser.parseOptionalAttrDict(result.attributes);
}

void ForOp::print(OpAsmPrinter &printer) {
  printer << ' ' << getInductionVar() << " = " << getLowerBound() << " to "
          << getUpperBound() << " step " << getStep();
  for (auto [index, arg, init] :
       llvm::enumerate(getRegionIterArgs(), getInitArgs()))
    printer << (index ? ", " : " iter_args(") << arg << " = " << init;
  if (getNumResults())
    printer << ')';
  printResultTypes(printer, *this);
  if (!getStep().getType().isIndex())
    printer << "  : " << getStep().getType();
  printBody(printer << ' ', getRegion());
  printer.printOptionalAttrDict((*this)->getDiscardableAttrs());
}

LogicalResult ForOp::verify() {
  if (getInitArgs().getTypes() != getResultTypes())
    return emitOpError("needs an initial value of the type of each result");
  TypeRange args = getBody()->getArgumentTypes();
  if (args.empty() || args.front() != getStep().getType() ||
      args.drop_front() != getResultTypes())
    return emitOpError("needs a body whose arguments have the type of the "
                       "bounds, and then those of the results");
  return success();
}

ParseResult IfOp::parse(OpAsmParser &parser, OperationState &result) {
  auto parseBody = [&](Region &region) -> ParseResult {
    if (parser.parseRegion(region))
      return failure();
    ensureTerminator(region, parser.getBuilder(), result.location);
    return success();
  };
  Region &thenRegion = *result.addRegion(), &elseRegion = *result.addRegion();
  OpAsmParser::UnresolvedOperand condition;
  return failure(parser.parseOperand(condition) ||
                 parser.resolveOperand(condition,
                                       parser.getBuilder().getI1Type(),
                                       result.operands) ||
                 parser.parseOptionalArrowTypeList(result.types) ||
                 parseBody(thenRegion) ||
                 (succeeded(parser.parseOptionalKeyword("else")) &&
                  parseBody(elseRegion)) ||
                 parser.parseOptionalAttrDict(result.attributes));
}

void IfOp::print(OpAsmPrinter &printer) {
  printResultTypes(printer << ' ' << getCondition(), *this);
  printBody(printer << ' ', getThenRegion());
  if (!getElseRegion().empty())
    printBody(printer << " else ", getElseRegion());
  printer.printOptionalAttrDict((*this)->getDiscardableAttrs());
}

LogicalResult IfOp::verify() {
  if (getNumResults() && getElseRegion().empty())
    return emitOpError("must have an else block if defining values");
  return success();
}
