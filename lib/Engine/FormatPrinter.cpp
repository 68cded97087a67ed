// Runs a format to print an op.

#include "StepReader.h"

#include "tenon/Tokens.h"

#include "llvm/ADT/StringExtras.h"

namespace tenon::TENON_HOST {

namespace {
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
      cursor = step.groupEnd();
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
    if (enters(group))
      printSteps(group.thenBegin(), group.elseBegin());
    else
      printSteps(group.elseBegin(), group.groupEnd());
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
