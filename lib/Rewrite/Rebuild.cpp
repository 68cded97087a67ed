// Applies the policies of discardable attributes when an op is rebuilt.

#include "tenon/IR/IndexAttributes.h"
#include "tenon/Rewrite/PatternMatch.h"

#include "llvm/ADT/Sequence.h"

namespace tenon::thin {

static constexpr PositionList allLists[] = {
    PositionList::Operands, PositionList::Results, PositionList::IterArgs,
    PositionList::Regions};

const SmallVector<unsigned> *PositionMap::getOrigins(Operation *op,
                                                     PositionList list) const {
  const auto &origins = lists[std::to_underlying(list)];
  if (!origins ||
      llvm::equal(*origins, llvm::seq<unsigned>(countPositions(op, list))))
    return nullptr;
  return &*origins;
}

/// Nothing is known of what a dialect's attribute holds, so it counts.
static bool couldNamePosition(Attribute attr) {
  if (auto dict = dyn_cast<DictionaryAttr>(attr))
    return llvm::any_of(dict, [](const NamedAttribute &entry) {
      return couldNamePosition(entry.getValue());
    });
  return !isa<BoolAttr, FloatAttr, StringAttr, SymbolRefAttr, TypeAttr,
              UnitAttr>(attr);
}

static const AttrDeclaration *declarationOf(NamedAttribute attr) {
  return lookupDeclaration(attr.getName(), attr.getName().getContext());
}

static bool followsPositions(const AttrDeclaration &declared) {
  return declared.policy == AttrPolicy::Follow ||
         declared.policy == AttrPolicy::OnePer;
}

/// Null if all that a lone position named is removed.
static Attribute follow(Attribute value, ArrayRef<unsigned> origins,
                        size_t oldCount) {
  SmallVector<int64_t> moved(oldCount, -1);
  for (auto [position, origin] : llvm::enumerate(origins))
    moved[origin] = position;
  auto move = [&](Attribute element) -> Attribute {
    int64_t position = moved[getIntValue(element).value_or(0)];
    if (position < 0)
      return {};
    if (auto typed = dyn_cast<IntegerAttr>(element))
      return IntegerAttr::get(typed.getType(), position);
    return UntypedIntAttr::get(element.getContext(), position);
  };
  if (!isa<ArrayAttr, DenseArrayAttr>(value))
    return move(value);
  SmallVector<Attribute> elements;
  for (Attribute element : getArrayElements(value))
    if (Attribute position = move(element))
      elements.push_back(position);
  return getArrayLike(value, elements);
}

static Attribute select(Attribute array, ArrayRef<unsigned> origins) {
  SmallVector<Attribute> old = getArrayElements(array), elements;
  for (unsigned origin : origins)
    elements.push_back(old[origin]);
  return getArrayLike(array, elements);
}

/// What `attr` of `op` becomes: null if it goes, and nothing if no value is
/// sure to be right.
static std::optional<Attribute> applyPolicy(Operation *op, NamedAttribute attr,
                                            const PositionMap &positions) {
  Attribute value = attr.getValue();
  const AttrDeclaration *declared = declarationOf(attr);
  if (!declared) {
    auto moves = [&](PositionList list) {
      return positions.getOrigins(op, list);
    };
    if (couldNamePosition(value) && llvm::any_of(allLists, moves))
      return std::nullopt;
    return value;
  }
  if (declared->policy == AttrPolicy::Drop)
    return Attribute();
  const auto *origins = positions.getOrigins(op, declared->list);
  if (!followsPositions(*declared) || !origins)
    return value;
  value = declared->policy == AttrPolicy::OnePer
              ? select(value, *origins)
              : follow(value, *origins, countPositions(op, declared->list));
  if (value && !declared->accepts(value))
    return std::nullopt;
  return value;
}

static void explainRefusal(Operation *op, NamedAttribute attr) {
  InFlightDiagnostic diag = op->emitRemark("'")
                            << op->getName()
                            << "' is left as it is, because its attribute '"
                            << attr.getName().getValue() << "' ";
  if (const AttrDeclaration *declared = declarationOf(attr))
    diag << "would no longer satisfy its constraint: " << declared->summary;
  else
    diag << "could name a position that a rewrite would move or remove; "
            "declare it in a dialect's 'discardableAttrs' as "
            "'Discardable<constraint, policy>'";
}

/// What the new op was built with wins.
static void addAttrs(Operation *op, NamedAttrList &attrs) {
  for (const NamedAttribute &own : op->getDiscardableAttrs())
    attrs.set(own.getName(), own.getValue());
  op->setDiscardableAttrs(attrs.getDictionary(op->getContext()));
}

FailureOr<NamedAttrList>
PatternRewriter::attrsAfterRebuild(Operation *op,
                                   const PositionMap &positions) {
  NamedAttrList attrs;
  for (const NamedAttribute &attr : op->getDiscardableAttrs()) {
    std::optional<Attribute> value = applyPolicy(op, attr, positions);
    if (!value) {
      // A driver tries an op many times.
      if (remarked.insert({hash_value(op->getLoc()), attr.getName()}).second)
        explainRefusal(op, attr);
      return failure();
    }
    if (*value)
      attrs.append(attr.getName(), *value);
  }
  return attrs;
}

LogicalResult PatternRewriter::rebuildOp(Operation *op,
                                         const PositionMap &positions,
                                         function_ref<Operation *()> rewrite) {
  FailureOr<NamedAttrList> attrs = attrsAfterRebuild(op, positions);
  if (failed(attrs))
    return failure();
  DictionaryAttr old = op->getDiscardableAttrDictionary();
  op->setDiscardableAttrs(DictionaryAttr::get(context));
  Operation *newOp = rewrite();
  if (!newOp) {
    op->setDiscardableAttrs(old);
    return failure();
  }
  modifyOpInPlace(newOp, [&] { addAttrs(newOp, *attrs); });
  return success();
}

bool PatternRewriter::mayNamePositions(Operation *op) {
  return llvm::any_of(op->getDiscardableAttrs(), [](NamedAttribute attr) {
    const AttrDeclaration *declared = declarationOf(attr);
    return declared ? followsPositions(*declared)
                    : couldNamePosition(attr.getValue());
  });
}

void PatternRewriter::inheritAttrs(Operation *op, Operation *newOp) {
  if (op->getDiscardableAttrs().empty())
    return;
  // Where a list has another length, no old position is known to remain.
  PositionMap positions;
  for (PositionList list : allLists)
    if (countPositions(op, list) != countPositions(newOp, list))
      positions.set(list, {});
  NamedAttrList attrs;
  for (const NamedAttribute &attr : op->getDiscardableAttrs()) {
    const AttrDeclaration *declared = declarationOf(attr);
    bool isLost = declared && followsPositions(*declared) &&
                  countPositions(op, declared->list) !=
                      countPositions(newOp, declared->list);
    std::optional<Attribute> value = applyPolicy(op, attr, positions);
    if (!value || isLost || newOp->getInherentAttr(attr.getName()))
      op->emitWarning("attribute '")
          << attr.getName().getValue() << "' is dropped, because a pattern "
          << "replaces '" << op->getName() << "' without 'rebuildOp'";
    else if (*value)
      attrs.append(attr.getName(), *value);
  }
  addAttrs(newOp, attrs);
}

} // namespace tenon::thin
