#include "tenon/IR/DeclaredAttrs.h"

#include "ContextImpl.h"
#include "tenon/IR/IndexAttributes.h"

namespace tenon::thin {

size_t countPositions(Operation *op, PositionList list) {
  switch (list) {
  case PositionList::Operands:
    return op->getNumOperands();
  case PositionList::Results:
    return op->getNumResults();
  case PositionList::IterArgs:
    return op->hasTrait<OpTrait::HasIterArgs>() ? op->getNumResults() : 0;
  case PositionList::Regions:
    return op->getNumRegions();
  }
  llvm_unreachable("unknown list");
}

static StringRef nounOf(PositionList list) {
  static constexpr StringRef nouns[] = {"operand", "result", "iter_arg",
                                        "region"};
  return nouns[std::to_underlying(list)];
}

LogicalResult AttrDeclaration::verify(Operation *op, Attribute value) const {
  auto error = [&] { return op->emitOpError("attribute '" + name + "' "); };
  if (!accepts(value))
    return error() << "failed to satisfy constraint: " << summary;
  if (policy == AttrPolicy::Keep || policy == AttrPolicy::Drop)
    return success();
  bool isArray = isa<ArrayAttr, DenseArrayAttr>(value);
  SmallVector<Attribute> elements = getArrayElements(value);
  size_t count = countPositions(op, list);
  if (policy == AttrPolicy::OnePer)
    return isArray && elements.size() == count
               ? success()
               : error() << "needs one element for each " << nounOf(list)
                         << ", of which the op has " << count;
  if (!isArray)
    elements.push_back(value);
  for (Attribute element : elements) {
    int64_t position = getIntValue(element).value_or(-1);
    if (position < 0 || static_cast<size_t>(position) >= count)
      return error() << "holds " << element << ", which names no "
                     << nounOf(list) << "; the op has " << count;
  }
  return success();
}

void DeclaredAttrs::addTo(Dialect &dialect,
                          ArrayRef<AttrDeclaration> declarations) {
  dialect.addInterfaces<DeclaredAttrs>();
  dialect.getRegisteredInterface<DeclaredAttrs>()->declarations = declarations;
}

static ArrayRef<AttrDeclaration> declarationsOf(Dialect *dialect) {
  auto *all =
      dialect ? dialect->getRegisteredInterface<DeclaredAttrs>() : nullptr;
  return all ? ArrayRef(all->declarations) : ArrayRef<AttrDeclaration>();
}

static const AttrDeclaration *find(ArrayRef<AttrDeclaration> all,
                                   StringRef name) {
  const auto *found = llvm::find_if(
      all, [&](const AttrDeclaration &each) { return each.name == name; });
  return found == all.end() ? nullptr : found;
}

const AttrDeclaration *lookupDeclaration(StringRef name, Context *context) {
  return find(declarationsOf(context->getLoadedDialect(name.split('.').first)),
              name);
}

LogicalResult verifyDeclaredAttr(Operation *op, NamedAttribute attr) {
  StringRef name = attr.getName();
  ArrayRef<AttrDeclaration> all = declarationsOf(attr.getNameDialect());
  if (all.empty())
    return success();
  if (const AttrDeclaration *declared = find(all, name))
    return declared->verify(op, attr.getValue());
  InFlightDiagnostic diag =
      op->emitOpError("has the attribute '" + name + "', which dialect '" +
                      name.split('.').first + "' does not declare");
  constexpr unsigned maxTypos = 3;
  auto distance = [&](const AttrDeclaration &each) {
    return each.name.edit_distance(name, /*AllowReplacements=*/true, maxTypos);
  };
  const auto *closest = llvm::min_element(
      all, [&](auto &lhs, auto &rhs) { return distance(lhs) < distance(rhs); });
  if (distance(*closest) <= maxTypos)
    diag << "; did you mean '" << closest->name << "'?";
  return diag;
}

LogicalResult reportOutlivingAttrs(Operation *root, StringRef owner) {
  SmallVector<StringRef> owned;
  for (const auto &entry : root->getContext()->getImpl().dialects)
    for (const AttrDeclaration &each : declarationsOf(entry.second.get()))
      if (!owner.empty() && each.owner == owner)
        owned.push_back(each.name);
  if (owned.empty())
    return success();
  llvm::sort(owned);
  LogicalResult result = success();
  root->walk<WalkOrder::PreOrder>([&](Operation *op) {
    for (StringRef name : owned)
      if (op->getDiscardableAttr(name))
        result =
            op->emitOpError("still has the attribute '" + name + "' after '" +
                            owner + "', to which it belongs");
  });
  return result;
}

} // namespace tenon::thin
