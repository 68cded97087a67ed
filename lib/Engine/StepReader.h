// Finds what the steps of a format stand for in one op.

#ifndef TENON_LIB_ENGINE_STEPREADER_H
#define TENON_LIB_ENGINE_STEPREADER_H

#include "Internal.h"

#include "tenon/Engine/Format.h"

namespace tenon::TENON_HOST {

inline bool isDefault(const AttrSlot &slot, Attribute attr) {
  return attr && slot.kind->makeDefault &&
         attr == slot.kind->makeDefault(attr.getContext());
}

class StepReader {
public:
  StepReader(const OpSchema &schema, Operation *op)
      : schema(schema), layout(schema.layout), op(op), fields(layout, op) {}

  bool isMisfit() {
    ArrayRef<Step> rest = schema.format->misfits;
    while (!rest.empty()) {
      ArrayRef<Step> groups = rest.slice(1, rest.front().size);
      rest = rest.drop_front(1 + groups.size());
      while (!groups.empty() && enters(groups.front()))
        groups = groups.drop_front(1 + groups.front().index);
      if (groups.empty())
        return true;
    }
    return false;
  }

  /// Whether the text would give a result group of varying length another one.
  bool losesResultCount() {
    for (auto [index, rule] : llvm::enumerate(schema.format->resultTypes)) {
      Arity arity = layout.results.groups[index].arity;
      if (arity == Arity::One || rule.source == TypeRule::Written)
        continue;
      size_t count = countTypes(rule);
      if (arity == Arity::Optional && !rule.transform)
        count = std::min<size_t>(count, 1);
      if (count != valuesOf({Step::ResultType, 0, uint16_t(index)}).size())
        return true;
    }
    return false;
  }

protected:
  size_t countTypes(const TypeRule &rule) {
    TypeRuleInput input{op->getContext(), {}, {}};
    SmallVector<Type> sources, types;
    if (rule.source == TypeRule::Attr) {
      input.attr = attrOf({Step::Attr, 0, rule.index});
      if (!input.attr)
        return 0;
    } else if (rule.source != TypeRule::Constant) {
      Step::Code code =
          rule.source == TypeRule::Operand ? Step::Operand : Step::ResultType;
      llvm::append_range(sources, valuesOf({code, 0, rule.index}).getTypes());
      if (sources.empty())
        return 0;
      input.types = sources;
    }
    applyTypeRule(rule, input, types);
    return types.size();
  }

  ValueRange valuesOf(const Step &step) {
    switch (step.code) {
    case Step::Operand:
    case Step::OperandType:
      return operandsIn(op, spanOf(layout.operands, fields.data(),
                                   op->getNumOperands(), step.index));
    case Step::ResultType:
      return resultsIn(op, spanOf(layout.results, fields.data(),
                                  op->getNumResults(), step.index));
    case Step::AllResultTypes:
      return op->getResults();
    default:
      return op->getOperands();
    }
  }

  /// The inner sizes of a step's group, or null if it is not nested.
  DenseI32ArrayAttr nestedSizesOf(const Step &step) {
    if (step.code != Step::Operand && step.code != Step::OperandType)
      return nullptr;
    const ValueGroup &group = layout.operands.groups[step.index];
    if (group.arity != Arity::Nested)
      return nullptr;
    return llvm::cast<DenseI32ArrayAttr>(
        loadAttr(fields.data(), layout.attrs[group.sizesSlot]));
  }

  Attribute attrOf(const Step &step) {
    return loadAttr(fields.data(), layout.attrs[step.index]);
  }

  const void *propertyOf(const Step &step) {
    return fieldAt(fields.data(), layout.properties[step.index].offset);
  }

  llvm::MutableArrayRef<Region> regionsOf(const Step &step) {
    auto regions = op->getRegions().drop_front(step.index);
    bool isOne = step.code == Step::Region &&
                 layout.regions[step.index].arity == Arity::One;
    return isOne ? regions.take_front() : regions;
  }

  BlockRange successorsOf(const Step &step) {
    BlockRange blocks = BlockRange(op->getSuccessors()).drop_front(step.index);
    bool isOne = step.code == Step::Successor &&
                 layout.successors[step.index].arity == Arity::One;
    return isOne ? blocks.take_front() : blocks;
  }

  /// The inherent attributes that the rest of the text does not give.
  void collectUnwrittenAttrs(SmallVectorImpl<NamedAttribute> &attrs) {
    for (auto [index, slot] : llvm::enumerate(layout.attrs)) {
      Attribute attr = loadAttr(fields.data(), slot);
      if (attr && schema.format->fieldUse[index] == '-' &&
          !isDefault(slot, attr))
        attrs.emplace_back(attributeName(op->getName(), slot.nameIndex), attr);
    }
    forEachSizedList(layout, [&](const ValueList &list, StringRef name) {
      if (!derivesSizes(schema, list))
        attrs.emplace_back(
            name, DenseI32ArrayAttr::get(op->getContext(),
                                         sizesOf(fields.data(), list)));
    });
  }

  /// What `attr-dict` holds.
  SmallVector<NamedAttribute> dictionary() {
    SmallVector<NamedAttribute> attrs;
    for (NamedAttribute attr : op->getRawDictionaryAttrs())
      if (!layout.unpackedSize ||
          !getInherentAttr(schema, fields.data(), op->getContext(),
                           attr.getName()))
        attrs.push_back(attr);
    if (!schema.format->has(Format::UsesPropDict))
      collectUnwrittenAttrs(attrs);
    return attrs;
  }

  bool isPresent(const Step &anchor) {
    switch (anchor.code) {
    case Step::Attr: {
      Attribute attr = attrOf(anchor);
      return attr && (anchor.has(Step::Omissible) ||
                      !isDefault(layout.attrs[anchor.index], attr));
    }
    case Step::AttrDict:
    case Step::AttrDictWithKeyword:
      return !dictionary().empty();
    case Step::Property: {
      auto *isDefault = layout.properties[anchor.index].kind->isDefault;
      return !isDefault || !isDefault(propertyOf(anchor));
    }
    case Step::Region:
    case Step::AllRegions: {
      auto regions = regionsOf(anchor);
      bool isList = anchor.code == Step::AllRegions ||
                    layout.regions[anchor.index].arity != Arity::One;
      return isList ? !regions.empty() : !regions.front().empty();
    }
    case Step::Successor:
    case Step::AllSuccessors:
      return !successorsOf(anchor).empty();
    default:
      if (DenseI32ArrayAttr sizes = nestedSizesOf(anchor))
        return !sizes.empty();
      return !valuesOf(anchor).empty();
    }
  }

  bool enters(const Step &group) {
    return llvm::any_of(ArrayRef(&group + 1, group.index),
                        [&](const Step &anchor) {
                          return isPresent(anchor);
                        }) != group.has(Step::Inverted);
  }

  const OpSchema &schema;
  const OpLayout &layout;
  Operation *op;
  Fields fields;
};

} // namespace tenon::TENON_HOST

#endif // TENON_LIB_ENGINE_STEPREADER_H
