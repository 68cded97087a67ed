// Checks the rules that hold for all IR, and runs each op's own checks.

#include "ContextImpl.h"
#include "tenon/IR/AttrPrefetcher.h"
#include "tenon/IR/DeclaredAttrs.h"
#include "tenon/IR/Dominance.h"
#include "tenon/IR/Interfaces.h"
#include "tenon/IR/OpTraits.h"
#include "tenon/IR/Parser.h"

namespace tenon::thin {

using detail::OpTable;
using detail::PartCount;

static bool admits(PartCount count, unsigned actual) {
  return count.varies ? actual >= count.fixed : actual == count.fixed;
}

[[gnu::cold, gnu::noinline]] static LogicalResult
reportCount(Operation *op, PartCount count, unsigned actual, StringRef noun) {
  InFlightDiagnostic diag = op->emitOpError();
  if (noun == "successor")
    return diag << "requires " << (count.varies ? "at least " : "")
                << count.fixed << " successor"
                << (count.fixed == 1 && !count.varies ? "" : "s")
                << " but found " << actual;
  if (!count.varies && count.fixed == 0)
    return diag << "requires zero " << noun << "s";
  if (!count.varies && count.fixed == 1)
    return diag << "requires " << (noun == "operand" ? "a single " : "one ")
                << noun;
  return diag << "expected " << count.fixed
              << (count.varies ? " or more " : " ") << noun << "s, but found "
              << actual;
}

static LogicalResult verifyCounts(const OpTable &table, Operation *op) {
  auto check = [&](PartCount count, unsigned actual, StringRef noun) {
    return admits(count, actual) ||
           succeeded(reportCount(op, count, actual, noun));
  };
  return success(check(table.regionCount, op->getNumRegions(), "region") &&
                 check(table.results, op->getNumResults(), "result") &&
                 check(table.successors, op->getNumSuccessors(), "successor") &&
                 check(table.operands, op->getNumOperands(), "operand"));
}

static LogicalResult verifyUnregistered(Operation *op) {
  if (Dialect *dialect = op->getDialect())
    return op->emitError("unregistered operation '")
           << op->getName() << "' found in dialect ('"
           << dialect->getNamespace()
           << "') that does not allow unknown operations";
  if (!op->getContext()->allowsUnregisteredDialects())
    return op->emitOpError("created with unregistered dialect; pass "
                           "--allow-unregistered-dialect, or call "
                           "allowUnregisteredDialects(), if that is intended");
  return success();
}

static LogicalResult verifyDiscardableAttrs(Operation *op) {
  for (const NamedAttribute &attr : op->getDiscardableAttrs()) {
    if (op->getInherentAttr(attr.getName()))
      return op->emitOpError("has a discardable attribute '")
             << attr.getName().getValue()
             << "' that should be, or does not fit, the inherent one";
    if (Dialect *dialect = attr.getNameDialect();
        dialect && (failed(verifyDeclaredAttr(op, attr)) ||
                    failed(dialect->verifyOperationAttribute(op, attr))))
      return failure();
  }
  return success();
}

static LogicalResult verifySuccessors(Operation *op) {
  Region *region = op->getParentRegion();
  for (Block *successor : op->getSuccessors())
    if (!successor || successor->getParent() != region)
      return op->emitOpError("branching to block of a different region");
  if (region && region->has(RegionProperties::TerminatorsRequired) &&
      op != &op->getBlock()->back())
    return op->emitError(
        "operation with block successors must terminate its parent block");
  return success();
}

static LogicalResult verifyBlocks(Region &region) {
  Operation *owner = region.getParentOp();
  if (!region.empty() && region.has(RegionProperties::SingleEntry) &&
      !region.front().hasNoPredecessors())
    return owner->emitError("entry block of region may not have predecessors");
  if (!region.has(RegionProperties::TerminatorsRequired))
    return success();
  for (Block &block : region) {
    if (block.empty())
      return owner->emitError("empty block: expect at least a terminator");
    if (!block.mightHaveTerminator())
      return block.back().emitError("block with no terminator, has '")
             << block.back().getName() << "'";
  }
  return success();
}

static LogicalResult reportInvisible(OpOperand &use, StringRef problem,
                                     StringRef where) {
  InFlightDiagnostic diag = use.getOwner()->emitError("operand #")
                            << use.getOperandNumber() << " " << problem;
  diag.attachNote(use.get().getLoc()) << "operand defined here" << where;
  return diag;
}

namespace {
class Verifier {
public:
  LogicalResult verifyOp(Operation *op) {
    for (OpOperand &use : op->getOpOperands())
      if (failed(verifyUse(use, op)))
        return failure();
    const OpTable &table = detail::tableOf(op->getName());
    if ((op->getNumSuccessors() && failed(verifySuccessors(op))) ||
        failed(verifyDiscardableAttrs(op)) ||
        failed(table.schema ? verifyCounts(table, op)
                            : verifyUnregistered(op)) ||
        failed(table.checks.verify(op)))
      return failure();
    for (Region &region : op->getRegions())
      if (failed(verifyRegion(region)))
        return failure();
    return table.checks.verifyRegions(op);
  }

private:
  LogicalResult verifyRegion(Region &region) {
    if (failed(verifyBlocks(region)))
      return failure();
    for (Block &block : region) {
      detail::AttrPrefetcher prefetcher(block);
      for (Operation &op : block) {
        prefetcher.step();
        if (failed(verifyOp(&op)))
          return failure();
      }
    }
    return success();
  }

  LogicalResult verifyUse(OpOperand &use, Operation *user) {
    Value value = use.get();
    if (!value)
      return user->emitError("null operand found");
    Block *home = value.getParentBlock();
    Region *region = home ? home->getParent() : nullptr;
    // A use from a nested region counts as one by the op that holds it.
    while (user->getParentRegion() != region) {
      user = user->getParentOp();
      if (!user)
        return reportInvisible(use, "does not dominate this use",
                               " (not in a parent region)");
      if (user->hasTrait<OpTrait::IsIsolatedFromAbove>() &&
          (!region || region->isAncestor(user->getParentRegion())))
        return reportIsolated(use, user);
    }
    if (!region)
      return success();
    if (region->has(RegionProperties::SSADominance))
      return verifyDominance(use, user);
    auto owner =
        dyn_cast_if_present<RegionVisibilityInterface>(region->getParentOp());
    // The owner's rule may rely on its own invariants, which hold by now.
    return !owner || owner.isVisible(value, user)
               ? success()
               : reportInvisible(use, "is not visible here", "");
  }

  static LogicalResult reportIsolated(OpOperand &use, Operation *isolated) {
    InFlightDiagnostic diag =
        use.getOwner()->emitOpError("using value defined outside the region");
    diag.attachNote(isolated->getLoc())
        << "required by region isolation constraints";
    return diag;
  }

  /// `user` is in the region that defines the value.
  LogicalResult verifyDominance(OpOperand &use, Operation *user) {
    Operation *definition = use.get().getDefiningOp();
    Block *home = use.get().getParentBlock();
    bool isLocal = home == user->getBlock();
    if (isLocal ? !definition || definition->isBeforeInBlock(user)
                : dominance.dominates(home, user->getBlock()) == Dominance::Yes)
      return success();
    // Code that never runs has no order to break.
    if (!dominance.isReachableFromEntry(user->getBlock()))
      return success();
    return reportInvisible(use, "does not dominate this use",
                           isLocal ? " (op in the same block)" : "");
  }

  DominanceInfo dominance;
};
} // namespace

LogicalResult verify(Operation *op) { return Verifier().verifyOp(op); }

} // namespace tenon::thin
