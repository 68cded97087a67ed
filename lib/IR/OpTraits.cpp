#include "tenon/IR/OpTraits.h"

#include "tenon/Engine/Engine.h"
#include "tenon/IR/Builders.h"
#include "tenon/IR/Interfaces.h"

#include "llvm/ADT/StringExtras.h"

namespace tenon::thin {

using namespace OpTrait;

LogicalResult IsCommutative::foldTrait(Operation *op,
                                       ArrayRef<Attribute> constants,
                                       SmallVectorImpl<OpFoldResult> &) {
  if (std::is_partitioned(constants.begin(), constants.end(),
                          [](Attribute constant) { return !constant; }))
    return failure();
  SmallVector<Value> sorted;
  for (bool wantsConstants : {false, true})
    for (auto [operand, constant] : llvm::zip(op->getOperands(), constants))
      if (static_cast<bool>(constant) == wantsConstants)
        sorted.push_back(operand);
  op->setOperands(sorted);
  return success();
}

/// The op that defines the first operand, if it is of the same class.
static Operation *innerOfSameClass(Operation *op) {
  Operation *inner = op->getOperand(0).getDefiningOp();
  return inner && inner->getName() == op->getName() ? inner : nullptr;
}

OpFoldResult IsIdempotent::foldTrait(Operation *op, ArrayRef<Attribute>) {
  bool repeats = op->getNumOperands() == 1 ? innerOfSameClass(op) != nullptr
                                           : llvm::all_equal(op->getOperands());
  return repeats ? op->getOperand(0) : OpFoldResult();
}

OpFoldResult IsInvolution::foldTrait(Operation *op, ArrayRef<Attribute>) {
  Operation *inner = innerOfSameClass(op);
  return inner ? inner->getOperand(0) : OpFoldResult();
}

static LogicalResult verifySizes(Operation *op, StringRef name, StringRef noun,
                                 size_t count) {
  return thinhost::verifyGroupSizes(
      op, cast<DenseI32ArrayAttr>(*op->getInherentAttr(name)), name, noun,
      count);
}

LogicalResult AttrSizedOperandSegments::verifyTrait(Operation *op) {
  return verifySizes(op, "operandSegmentSizes", "operand",
                     op->getNumOperands());
}

LogicalResult AttrSizedResultSegments::verifyTrait(Operation *op) {
  return verifySizes(op, "resultSegmentSizes", "result", op->getNumResults());
}

LogicalResult IsTerminator::verifyTrait(Operation *op) {
  if (op->getBlock() && op != &op->getBlock()->back())
    return op->emitOpError("must be the last operation in the parent block");
  return success();
}

LogicalResult NoRegionArguments::verifyTrait(Operation *op) {
  for (Region &region : op->getRegions())
    if (region.getNumArguments())
      return op->emitOpError("region #")
             << region.getRegionNumber() << " should have no arguments";
  return success();
}

/// Checks that the type of each operand, and perhaps result, is `alike` to the
/// first.
template <typename Fn>
static LogicalResult verifyAlike(Operation *op, bool withResults,
                                 StringRef what, Fn alike) {
  TypeRange operands = op->getOperandTypes(),
            results = withResults ? op->getResultTypes() : TypeRange();
  if (operands.empty() && results.empty())
    return success();
  Type first = results.empty() ? operands.front() : results.front();
  auto fits = [&](Type type) { return type == first || alike(type, first); };
  if (llvm::all_of(operands, fits) && llvm::all_of(results, fits))
    return success();
  return op->emitOpError("requires the same ")
         << what << " for all operands" << (withResults ? " and results" : "");
}

static bool haveSameElements(Type lhs, Type rhs) {
  return getElementTypeOrSelf(lhs) == getElementTypeOrSelf(rhs);
}
static bool haveSameShape(Type lhs, Type rhs) {
  return succeeded(verifyCompatibleShape(lhs, rhs));
}

LogicalResult SameOperandsAndResultElementType::verifyTrait(Operation *op) {
  return verifyAlike(op, /*withResults=*/true, "element type",
                     haveSameElements);
}

LogicalResult SameOperandsAndResultShape::verifyTrait(Operation *op) {
  return verifyAlike(op, /*withResults=*/true, "shape", haveSameShape);
}

LogicalResult SameOperandsAndResultType::verifyTrait(Operation *op) {
  return verifyAlike(op, /*withResults=*/true, "type", [](Type lhs, Type rhs) {
    return haveSameElements(lhs, rhs) && haveSameShape(lhs, rhs);
  });
}

LogicalResult SameOperandsElementType::verifyTrait(Operation *op) {
  return verifyAlike(op, /*withResults=*/false, "element type",
                     haveSameElements);
}

LogicalResult SameOperandsShape::verifyTrait(Operation *op) {
  return verifyAlike(op, /*withResults=*/false, "shape", haveSameShape);
}

LogicalResult SameTypeOperands::verifyTrait(Operation *op) {
  if (!llvm::all_equal(op->getOperandTypes()))
    return op->emitOpError("requires all operands to have the same type");
  return success();
}

LogicalResult impl::verifySingleBlock(Operation *op) {
  for (Region &region : op->getRegions()) {
    if (!region.empty() && !region.hasOneBlock())
      return op->emitOpError("expects region #")
             << region.getRegionNumber() << " to have 0 or 1 blocks";
    if (!region.empty() && region.front().empty() &&
        region.has(RegionProperties::TerminatorsRequired))
      return op->emitOpError("expects a non-empty block");
  }
  return success();
}

LogicalResult impl::verifyTerminators(Operation *op, StringRef terminator) {
  for (Region &region : op->getRegions()) {
    if (region.empty())
      continue;
    StringRef found = region.front().empty()
                          ? ""
                          : region.front().back().getName().getStringRef();
    if (found != terminator)
      return op->emitOpError("expects regions to end with '")
             << terminator << "', found '" << found << "'";
  }
  return success();
}

LogicalResult impl::reportWrongParent(Operation *op,
                                      ArrayRef<StringRef> parents) {
  return op->emitOpError("expects parent op ")
         << (parents.size() == 1 ? "'" : "to be one of '")
         << llvm::join(parents, ", ") << "'";
}

void impl::ensureTerminator(Region &region, Location loc,
                            function_ref<void(OpBuilder &)> build) {
  Block &block = region.empty() ? region.emplaceBlock() : region.back();
  if (!block.empty() && block.back().hasTrait<IsTerminator>())
    return;
  OpBuilder builder(loc.getContext());
  builder.setInsertionPointToEnd(&block);
  build(builder);
}

} // namespace tenon::thin
