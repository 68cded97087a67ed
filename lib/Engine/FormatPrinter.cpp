// Runs a format to print an op.

#include "Internal.h"

#include "tenon/Engine/Format.h"
#include "tenon/Tokens.h"

#include "llvm/ADT/StringExtras.h"

namespace tenon::TENON_HOST {

static bool isDefault(const AttrSlot &slot, Attribute attr) {
  return attr && slot.kind->makeDefault &&
         attr == slot.kind->makeDefault(attr.getContext());
}

namespace {
/// Gives what the steps of a format stand for in one op.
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

class FormatPrinter : StepReader {
public:
  FormatPrinter(const OpSchema &schema, Operation *op, OpAsmPrinter &printer)
      : StepReader(schema, op), printer(printer), os(printer.getStream()) {}

  void printSteps(const Step *step, const Step *end) {
    while (step != end)
      printStep(step);
  }

private:
  /// Prints one element and moves `cursor` past it.
  void printStep(const Step *&cursor) {
    const Step &step = *cursor++;
    if (step.code == Step::Attr && !attrOf(step))
      return;
    if (step.has(Step::Spaced))
      os << ' ';
    switch (step.code) {
    case Step::Keyword:
    case Step::Punct:
      os << step.text();
      return;
    case Step::Space:
      os << ' ';
      return;
    case Step::Newline:
      return printer.printNewline();
    case Step::Operand:
    case Step::AllOperands:
      return printValues(step, [&](Value v) { printer.printOperand(v); });
    case Step::OperandType:
    case Step::ResultType:
    case Step::AllOperandTypes:
    case Step::AllResultTypes:
      return printValues(step, [&](Value v) { printType(step, v.getType()); });
    case Step::FunctionalType:
      cursor += 2;
      return printer.printFunctionalType(valuesOf(cursor[-2]).getTypes(),
                                         valuesOf(cursor[-1]).getTypes());
    case Step::Attr:
      return printAttr(step);
    case Step::Property:
      return layout.properties[step.index].kind->print(
          propertyOf(step), printer, op->getContext());
    case Step::Region:
    case Step::AllRegions:
      return llvm::interleaveComma(
          regionsOf(step), os, [&](Region &region) { printRegion(region); });
    case Step::Successor:
    case Step::AllSuccessors:
      return llvm::interleaveComma(successorsOf(step), os, [&](Block *block) {
        printer.printSuccessor(block);
      });
    case Step::AttrDict:
    case Step::AttrDictWithKeyword:
      return printAttrDict(step.code == Step::AttrDictWithKeyword);
    case Step::PropDict:
    case Step::Custom:
      return schema.callbacks.printDirective(op, printer, step.index);
    case Step::Group:
    case Step::Clause:
      cursor += step.index + step.size + step.elseSize;
      return printGroup(step);
    case Step::OIList:
    case Step::UnitAttr:
    case Step::UnitProperty:
    case Step::IfNext:
    case Step::UnlessNext:
      return;
    }
  }

  template <typename Fn>
  void printValues(const Step &step, Fn printOne) {
    ValueRange values = valuesOf(step);
    DenseI32ArrayAttr sizes = nestedSizesOf(step);
    if (!sizes)
      return llvm::interleaveComma(values, os, printOne);
    llvm::interleaveComma(sizes.asArrayRef(), os, [&](int32_t size) {
      os << '(';
      llvm::interleaveComma(values.take_front(size), os, printOne);
      os << ')';
      values = values.drop_front(size);
    });
  }

  void printType(const Step &step, Type type) {
    const auto *syntax = static_cast<const TypeSyntax *>(step.data);
    if (syntax && syntax->print && syntax->isInstance(type))
      syntax->print(printer, type);
    else
      printer.printType(type);
  }

  void printAttr(const Step &step) {
    const auto &syntax = *static_cast<const AttrSyntax *>(step.data);
    Attribute attr = attrOf(step);
    switch (syntax.form) {
    case AttrSyntax::Short:
      if (syntax.shortForm->print)
        return syntax.shortForm->print(
            printer, fieldAt(fields.data(), layout.attrs[step.index].offset));
      [[fallthrough]];
    case AttrSyntax::Full:
      return printer.printAttribute(attr);
    case AttrSyntax::WithoutType:
      return printer.printAttributeWithoutType(attr);
    case AttrSyntax::SymbolName:
      return printer.printSymbolName(llvm::cast<StringAttr>(attr).getValue());
    case AttrSyntax::Enum:
      return syntax.enumSyntax->print(printer, attr);
    }
  }

  /// An implicit terminator is left out if the parser would make the same one.
  void printRegion(Region &region) {
    bool printTerminator = true;
    if (schema.callbacks.ensureTerminator && !region.empty() &&
        !region.front().empty()) {
      Operation &last = region.front().back();
      printTerminator = last.getNumOperands() || last.getNumResults() ||
                        !last.getAttrDictionary().empty();
    }
    printer.printRegion(region, /*printEntryBlockArgs=*/true, printTerminator);
  }

  void printAttrDict(bool withKeyword) {
    SmallVector<NamedAttribute> attrs = dictionary();
    if (attrs.empty())
      return;
    llvm::sort(attrs);
    if (withKeyword)
      printer.printOptionalAttrDictWithKeyword(attrs);
    else
      printer.printOptionalAttrDict(attrs);
  }

  void printGroup(const Step &group) {
    const Step *thenBegin = &group + 1 + group.index;
    const Step *elseBegin = thenBegin + group.size;
    if (enters(group))
      printSteps(thenBegin, elseBegin);
    else
      printSteps(elseBegin, elseBegin + group.elseSize);
  }

  OpAsmPrinter &printer;
  llvm::raw_ostream &os;
};
} // namespace

bool hasCustomForm(const OpSchema &schema, Operation *op) {
  if (!schema.format)
    return schema.callbacks.print;
  if (schema.format->misfits.empty() && !schema.layout.results.numVarying)
    return true;
  StepReader reader(schema, op);
  return !reader.isMisfit() && !reader.losesResultCount();
}

void printOp(const OpSchema &schema, Operation *op, OpAsmPrinter &printer) {
  ArrayRef<Step> steps = schema.format->steps;
  FormatPrinter(schema, op, printer).printSteps(steps.begin(), steps.end());
}

void printEnumCase(OpAsmPrinter &printer, StringRef name, bool isOneCase) {
  if (isOneCase && !name.empty() &&
      (llvm::isAlpha(name.front()) || name.front() == '_') &&
      llvm::all_of(name, isKeywordChar))
    printer.getStream() << name;
  else if (name.find_first_of("\"\\\n\v\f\r") == StringRef::npos)
    printer.getStream() << '"' << name << '"';
  else
    printer.printString(name);
}

SmallVector<StringRef> elidedProperties(const OpSchema &schema, Operation *op) {
  const OpLayout &layout = schema.layout;
  Fields fields(layout, op);
  const char *use = schema.format->fieldUse;
  SmallVector<StringRef> names;
  for (const AttrSlot &slot : layout.attrs)
    if (*use++ == 'w' || isDefault(slot, loadAttr(fields.data(), slot)))
      names.push_back(slot.name);
  for (const PropertySlot &slot : layout.properties)
    if (*use++ == 'w' ||
        (slot.kind->isDefault &&
         slot.kind->isDefault(fieldAt(fields.data(), slot.offset))))
      names.push_back(slot.name);
  forEachSizedList(layout, [&](const ValueList &list, StringRef name) {
    if (derivesSizes(schema, list))
      names.push_back(name);
  });
  return names;
}

} // namespace tenon::TENON_HOST
