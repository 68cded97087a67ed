// Builds, parses and verifies the structural ops.

#include "Parameters.h"
#include "Serializer.h"

#include "tenon/IR/FunctionImplementation.h"

#include "llvm/ADT/StringExtras.h"

using namespace tenon::ir;

namespace tenon::spirv {

void SPIRVDialect::registerOps() {
  registerSPIRVDialectOperations(this);
  addInterfaces<thinhost::TargetInterfaceOf<TargetEnvAttr, ModuleOp>>();
}

LogicalResult verifyMaskParameter(Operation *op, StringRef bit, bool isSet,
                                  StringRef name, Attribute parameter) {
  if (isSet == static_cast<bool>(parameter))
    return success();
  return op->emitOpError() << "must have the attribute '" << name
                           << "' if, and only if, " << bit << " is set";
}

LogicalResult verifyMaskIds(Operation *op, ValueRange ids, unsigned expected) {
  if (ids.size() == expected)
    return success();
  return op->emitOpError() << "needs " << expected
                           << " operand(s) for the bits that are set, but has "
                           << ids.size();
}

//===----------------------------------------------------------------------===//
// Modules
//===----------------------------------------------------------------------===//

/// The symbol that `user` refers to, or null after an error.
template <typename... OpTs>
static Operation *resolve(Operation *user, FlatSymbolRefAttr ref,
                          SymbolTableCollection &symbols) {
  Operation *symbol = symbols.lookupNearestSymbolFrom(user, ref);
  if (symbol && isa<OpTs...>(symbol))
    return symbol;
  user->emitOpError() << "needs " << ref << " to be a '"
                      << llvm::join(
                             ArrayRef<StringRef>{OpTs::getOperationName()...},
                             "' or a '")
                      << "'";
  return nullptr;
}

/// A global comes after the globals that it is made of.
static LogicalResult verifyConstantBefore(Operation *user,
                                          FlatSymbolRefAttr ref,
                                          SymbolTableCollection &symbols) {
  Operation *symbol =
      resolve<SpecConstantOp, SpecConstantCompositeOp>(user, ref, symbols);
  if (symbol && !symbol->isBeforeInBlock(user))
    return user->emitOpError() << "must come after " << ref;
  return success(symbol);
}

static LogicalResult verifyScalar(Operation *op, Attribute value) {
  if (isa<IntegerAttr, FloatAttr>(value))
    return success();
  return op->emitOpError() << "needs an integer, float or boolean, not "
                           << value;
}

static LogicalResult verifyType(Operation *op, const Twine &what, Type expected,
                                Type actual) {
  if (expected == actual)
    return success();
  return op->emitOpError() << "has the type " << actual << ", but " << what
                           << " has " << expected;
}

void ModuleOp::build(OpBuilder &builder, OperationState &state,
                     AddressingModel addressingModel, MemoryModel memoryModel) {
  auto &properties = state.getOrAddProperties<Properties>();
  properties.addressing_model =
      builder.getAttr<AddressingModelAttr>(addressingModel);
  properties.memory_model = builder.getAttr<MemoryModelAttr>(memoryModel);
  state.addRegion()->emplaceBlock();
}

LogicalResult EntryPointOp::verifySymbolUses(SymbolTableCollection &symbols) {
  if (getInterfaceAttr())
    for (auto variable : getInterfaceAttr().getAsRange<FlatSymbolRefAttr>())
      if (!resolve<GlobalVariableOp>(*this, variable, symbols))
        return failure();
  return success(resolve<FuncOp>(*this, getFnAttr(), symbols));
}

LogicalResult ExecutionModeOp::verify() {
  return Parameters(getExecutionMode())
      .verify([&] { return emitOpError(); }, getValues());
}

LogicalResult
ExecutionModeOp::verifySymbolUses(SymbolTableCollection &symbols) {
  for (Attribute value : getValues())
    if (auto ref = dyn_cast<FlatSymbolRefAttr>(value);
        ref && !resolve<SpecConstantOp>(*this, ref, symbols))
      return failure();
  return success(resolve<FuncOp>(*this, getFnAttr(), symbols));
}

LogicalResult
GlobalVariableOp::verifySymbolUses(SymbolTableCollection &symbols) {
  return getInitializer()
             ? verifyConstantBefore(*this, getInitializerAttr(), symbols)
             : success();
}

LogicalResult SpecConstantOp::verify() {
  if (failed(verifyScalar(*this, getDefaultValue())))
    return failure();
  return verifyType(*this, "its default", getDefaultValue().getType(),
                    getType());
}

LogicalResult
SpecConstantCompositeOp::verifySymbolUses(SymbolTableCollection &symbols) {
  return success(llvm::all_of(getConstituents(), [&](Attribute each) {
    auto ref = dyn_cast<FlatSymbolRefAttr>(each);
    return succeeded(ref ? verifyConstantBefore(*this, ref, symbols)
                         : verifyScalar(*this, each));
  }));
}

LogicalResult ConstantOp::verify() { return verifyScalar(*this, getValue()); }

/// The type of the value that stands for `symbol`, which may be null.
static LogicalResult verifyReference(Operation *user, Operation *symbol) {
  if (!symbol)
    return failure();
  Type type = isa<FuncOp>(symbol)
                  ? IdType::get(user->getContext())
                  : cast<TypeAttr>(*symbol->getInherentAttr("type")).getValue();
  return verifyType(user, "its symbol", type, user->getResult(0).getType());
}

LogicalResult AddressOfOp::verifySymbolUses(SymbolTableCollection &symbols) {
  return verifyReference(
      *this, resolve<GlobalVariableOp>(*this, getVariableAttr(), symbols));
}

LogicalResult ReferenceOfOp::verifySymbolUses(SymbolTableCollection &symbols) {
  return verifyReference(
      *this, resolve<SpecConstantOp, SpecConstantCompositeOp, FuncOp>(
                 *this, getSymbolAttr(), symbols));
}

//===----------------------------------------------------------------------===//
// Functions and control flow
//===----------------------------------------------------------------------===//

ParseResult FuncOp::parse(OpAsmParser &parser, OperationState &state) {
  SmallVector<OpAsmParser::Argument> args;
  return failure(parseFunctionHeader(parser, state, args) ||
                 parseFunctionBody(parser, state, args));
}

void FuncOp::print(OpAsmPrinter &printer) {
  printFunctionHeader(printer, *this);
  printFunctionBody(printer, *this);
}

Block *FuncOp::addEntryBlock() {
  Block &entry = getBody().emplaceBlock();
  for (Type type : getFunctionType().getInputs())
    entry.addArgument(type, getLoc());
  return &entry;
}

static LogicalResult verifyPassed(Operation *op, TypeRange given,
                                  TypeRange expected, StringRef receiver) {
  if (llvm::equal(given, expected))
    return success();
  return op->emitOpError() << "gives (" << given << "), but " << receiver
                           << " (" << expected << ")";
}

LogicalResult FuncOp::verify() {
  if (getFunctionType().getNumResults() > 1)
    return emitOpError("can have at most one result");
  return verifyFunction(*this);
}

LogicalResult FunctionCallOp::verifySymbolUses(SymbolTableCollection &symbols) {
  auto callee =
      cast_if_present<FuncOp>(resolve<FuncOp>(*this, getCalleeAttr(), symbols));
  if (!callee)
    return failure();
  return verifyType(
      *this, "its callee", callee.getFunctionType(),
      FunctionType::get(getContext(), getOperandTypes(), getResultTypes()));
}

static LogicalResult verifyReturn(Operation *op) {
  return verifyPassed(
      op, op->getOperandTypes(),
      cast<FuncOp>(op->getParentOp()).getFunctionType().getResults(),
      "its function returns");
}

LogicalResult ReturnOp::verify() { return verifyReturn(*this); }
LogicalResult ReturnValueOp::verify() { return verifyReturn(*this); }

ValueRange getSuccessorOperands(Operation *terminator, unsigned index) {
  if (auto branch = dyn_cast<BranchConditionalOp>(terminator))
    return index ? branch.getFalseOperands() : branch.getTrueOperands();
  return isa<BranchOp>(terminator) ? ValueRange(terminator->getOperands())
                                   : ValueRange();
}

static LogicalResult verifyEdges(Operation *op) {
  for (auto [index, target] : llvm::enumerate(op->getSuccessors()))
    if (failed(verifyPassed(op, getSuccessorOperands(op, index),
                            target->getArgumentTypes(), "its successor takes")))
      return failure();
  return success();
}

LogicalResult BranchOp::verify() { return verifyEdges(*this); }

LogicalResult BranchConditionalOp::verify() {
  if (getTrueTarget() == getFalseTarget() &&
      !llvm::equal(getTrueOperands(), getFalseOperands()))
    return emitOpError("cannot give one block two lists of values");
  return verifyEdges(*this);
}

LogicalResult SwitchOp::verify() {
  if (getLiterals().size() != getTargets().size())
    return emitOpError("needs one block for each number");
  unsigned width = getSelector().getType().getIntOrFloatBitWidth();
  for (int64_t literal : getLiterals())
    if (!llvm::isIntN(width, literal) && !llvm::isUIntN(width, literal))
      return emitOpError() << "has the number " << literal
                           << ", which does not fit its selector";
  return verifyEdges(*this);
}

} // namespace tenon::spirv
