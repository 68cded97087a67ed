#include "tenon/Engine/TraitSet.h"

#include "Internal.h"

namespace tenon::TENON_HOST {

static bool hasOneType(Operation *op) {
  if (op->getNumResults() != 1 || op->getNumOperands() == 0)
    return false;
  Type type = op->getResult(0).getType();
  for (auto &operand : op->getOpOperands())
    if (operand.get().getType() != type)
      return false;
  return true;
}

static bool operandSizesAddUp(Operation *op) {
  const ValueList &list = schemaOf(op->getName()).layout.operands;
  uint64_t total = 0;
  for (int32_t size : sizesOf(propertiesOf(op), list)) {
    if (size < 0)
      return false;
    total += size;
  }
  return total == op->getNumOperands();
}

static auto shortcutFor(TypeID trait, const OpLayout &layout)
    -> bool (*)(Operation *) {
  if (trait == TypeID::get<ir::OpTrait::SameOperandsAndResultType>())
    return hasOneType;
  if (layout.propertiesClass && hasSizes(layout.operands) &&
      trait == TypeID::get<ir::OpTrait::AttrSizedOperandSegments>())
    return operandSizesAddUp;
  return nullptr;
}

void attachInterfaces(const OpSchema &schema, OwnTraitList ownTraits,
                      InterfaceMap &interfaces) {
  auto attach = [&](const ModelInfo &model) {
    if (void *memory = placeModel(interfaces, model)) {
      model.make(memory, schema);
      if (model.linkBases)
        model.linkBases(memory, interfaces);
    }
  };
  // A model follows those of its base interfaces, and shared ones have none.
  for (const TraitInfo *trait : schema.sharedModels)
    attach(trait->model);
  for (const TraitInfo *trait : ownTraits)
    if (trait->model.make)
      attach(trait->model);
}

TraitSet::TraitSet(const OpSchema &schema, OwnTraitList ownTraits) {
  const auto *nextOwn = ownTraits.begin();
  for (const TraitInfo *shared : schema.traits) {
    const TraitInfo &trait = *(shared ? shared : *nextOwn++);
    ids.push_back(trait.getId());
    if (trait.verify)
      verifiers.push_back(
          {trait.verify, shortcutFor(ids.back(), schema.layout)});
    if (trait.verifyRegions)
      regionVerifiers.push_back(
          {trait.verifyRegions,
           &trait == &typeInferenceTrait ? hasDeclaredTypes : nullptr});
    if (trait.fold)
      folders.push_back(trait.fold);
  }
  if (schema.callbacks.verify)
    verifiers.push_back({[](Operation *op) {
      return verifyHandWritten(schemaOf(op->getName()), op);
    }});
  if (schema.callbacks.verifyRegions)
    regionVerifiers.push_back({schema.callbacks.verifyRegions});
}

static LogicalResult verifyRegistered(Operation *op) {
  return verifyDeclared(schemaOf(op->getName()), op);
}

const TraitInfo invariantsTrait = {detail::traitId<ir::OpTrait::OpInvariants>,
                                   verifyRegistered};

LogicalResult takeFoldResult(Operation *op, OpFoldResult result,
                             SmallVectorImpl<OpFoldResult> &results) {
  if (result && llvm::dyn_cast<Value>(result) != op->getResult(0))
    results.push_back(result);
  return success(static_cast<bool>(result));
}

LogicalResult TraitSet::fold(const OpSchema &schema, Operation *op,
                             ArrayRef<Attribute> operands,
                             SmallVectorImpl<OpFoldResult> &results) const {
  bool folded =
      schema.foldOne
          ? succeeded(takeFoldResult(op, schema.foldOne(op, operands), results))
          : schema.foldMany &&
                succeeded(schema.foldMany(op, operands, results));
  if (folded && !results.empty())
    return success();
  for (FoldFn folder : folders)
    if (succeeded(folder(op, operands, results)))
      return success();
  return success(folded);
}

} // namespace tenon::TENON_HOST
