#include "tenon/IR/Interfaces.h"

namespace tenon::thin {

StringRef getDefaultDialect(OperationName name) {
  auto *model = name.getInterface<OpAsmOpInterface>();
  return model ? model->getDefaultDialect() : StringRef();
}

LogicalResult detail::verifyInferredResultTypes(Operation *op) {
  SmallVector<Type, 4> types(op->getResultTypes());
  if (succeeded(
          op->getName().getInterface<InferTypeOpInterface>()->refineReturnTypes(
              op->getContext(), op->getLoc(), op->getOperands(),
              op->getDiscardableAttrDictionary(), op->getPropertiesStorage(),
              op->getRegions(), types)))
    return success();
  return op->emitOpError("failed to infer returned types");
}

LogicalResult detail::verifyBranchOperands(Operation *op) {
  for (auto [index, successor] : llvm::enumerate(op->getSuccessors())) {
    TypeRange passed = cast<BranchOpInterface>(op)
                           .getSuccessorOperands(index)
                           .getForwardedOperands();
    if (passed.size() != successor->getNumArguments())
      return op->emitError("branch has ")
             << passed.size() << " operands for successor #" << index
             << ", but target block has " << successor->getNumArguments();
    for (BlockArgument arg : successor->getArguments())
      if (arg.getType() != passed[arg.getArgNumber()])
        return op->emitError("type mismatch for bb argument #")
               << arg.getArgNumber() << " of successor #" << index;
  }
  return success();
}

using MemoryEffects::EffectInstance;

/// Gives false if an effect is unknown, or one fails `accept`.
static bool
allEffects(Operation *op,
           function_ref<bool(Operation *, const EffectInstance &)> accept) {
  auto interface = dyn_cast<MemoryEffectOpInterface>(op);
  bool isRecursive = op->hasTrait<OpTrait::HasRecursiveMemoryEffects>();
  if (interface) {
    SmallVector<EffectInstance, 4> effects;
    interface.getEffects(effects);
    if (!llvm::all_of(effects, [&](const EffectInstance &effect) {
          return accept(op, effect);
        }))
      return false;
  }
  if (!isRecursive)
    return static_cast<bool>(interface);
  for (Region &region : op->getRegions())
    for (Block &block : region)
      for (Operation &nested : block)
        if (!allEffects(&nested, accept))
          return false;
  return true;
}

std::optional<SmallVector<EffectInstance>>
getEffectsRecursively(Operation *op) {
  SmallVector<EffectInstance> effects;
  if (allEffects(op, [&](Operation *, const EffectInstance &effect) {
        return effects.push_back(effect), true;
      }))
    return effects;
  return std::nullopt;
}

bool isMemoryEffectFree(Operation *op) {
  return allEffects(op,
                    [](Operation *, const EffectInstance &) { return false; });
}

bool isPure(Operation *op) {
  auto check = [](Operation *each) {
    if (each->hasTrait<OpTrait::AlwaysSpeculatableImplTrait>())
      return WalkResult::skip();
    return WalkResult(
        success(each->hasTrait<OpTrait::RecursivelySpeculatableImplTrait>()));
  };
  return isMemoryEffectFree(op) &&
         !op->walk<WalkOrder::PreOrder>(check).wasInterrupted();
}

bool wouldOpBeTriviallyDead(Operation *op) {
  if (op->mightHaveTrait<OpTrait::IsTerminator>() ||
      op->hasTrait<OpTrait::Symbol>() || op->getNumSuccessors())
    return false;
  // Nothing can see a read, or an allocation that only its result names.
  return allEffects(op, [](Operation *owner, const EffectInstance &effect) {
    return isa<MemoryEffects::Read>(effect.getEffect()) ||
           (isa<MemoryEffects::Allocate>(effect.getEffect()) &&
            effect.getValue() && effect.getValue().getDefiningOp() == owner);
  });
}

} // namespace tenon::thin

#include "tenon/IR/OpInterfaces.cpp.inc"
