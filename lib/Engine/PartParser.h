// Parses the operands, types, regions and other parts that one step names.

#ifndef TENON_LIB_ENGINE_PARTPARSER_H
#define TENON_LIB_ENGINE_PARTPARSER_H

#include "Internal.h"
#include "ParsedOp.h"

namespace tenon::TENON_HOST {

inline bool isFailure(OptionalParseResult result) {
  return result.has_value() && failed(*result);
}

/// Counts a part that the text lacks as parsed.
inline ParseResult orNothing(OptionalParseResult result) {
  return failure(isFailure(result));
}

/// A function that gives an `OptionalParseResult` gives no value if the text
/// does not hold the part. Rare ones stay out of line, which keeps the frame of
/// `parseOp` small.
class PartParser : public ParsedOp {
public:
  using ParsedOp::ParsedOp;

protected:
  [[gnu::noinline]] bool passes(const Step &guard) {
    SMLoc loc = parser.getCurrentLocation();
    if (textStartsWith(loc, guard.text()))
      return guard.code == Step::IfNext;
    return guard.code == Step::UnlessNext ||
           !textStartsWith(loc, guard.text().rsplit(' ').first);
  }

  bool passes(ArrayRef<Step> tests) {
    for (const Step &guard : tests)
      if (!passes(guard))
        return false;
    return true;
  }

  /// Parses a comma if the current step's list goes on after it.
  bool continuesList() {
    return passes(guards) && succeeded(parser.parseOptionalComma());
  }

  template <typename GroupT>
  static bool isOne(ArrayRef<GroupT> groups, const Step &step) {
    return groups[step.index].arity == Arity::One;
  }

  void setUnit(const Step &step) {
    storeAttr(properties(), layout.attrs[step.index], UnitAttr::get(context));
  }

  ParseResult parseOperand(unsigned index) {
    return parser.parseOperand(values[index].operands.emplace_back());
  }

  ParseResult parseOperandList(SmallVectorImpl<Operand> &operands) {
    Operand first;
    OptionalParseResult result = parser.parseOptionalOperand(first);
    if (!result.has_value() || failed(*result))
      return orNothing(result);
    operands.push_back(first);
    while (continuesList())
      if (parser.parseOperand(operands.emplace_back()))
        return failure();
    return success();
  }

  [[gnu::noinline]] OptionalParseResult parseVaryingOperands(unsigned index) {
    auto &operands = ParsedOp::operands(index);
    Arity arity = layout.operands.groups[index].arity;
    if (arity == Arity::Optional) {
      OptionalParseResult result =
          parser.parseOptionalOperand(operands.emplace_back());
      if (!result.has_value())
        operands.pop_back();
      return result;
    }
    if (arity == Arity::Nested
            ? parseNestedOperands(operands, nestedSizes(index))
            : parseOperandList(operands))
      return failure();
    return countOf(index) ? success() : OptionalParseResult();
  }

  /// How many elements the list of an operand group has in the text.
  size_t countOf(unsigned index) {
    return layout.operands.groups[index].arity == Arity::Nested
               ? nestedSizes(index).size()
               : values[index].operands.size();
  }

  /// Parses `(...), (...)`, or nothing. `parseInner` reads up to the `)`.
  ParseResult parseNested(llvm::function_ref<ParseResult()> parseInner) {
    while (succeeded(parser.parseOptionalLParen())) {
      if (parseInner())
        return failure();
      if (!continuesList())
        break;
    }
    return success();
  }

  ParseResult parseNestedOperands(SmallVectorImpl<Operand> &operands,
                                  SmallVectorImpl<int32_t> &sizes) {
    return parseNested([&]() -> ParseResult {
      size_t before = operands.size();
      if (parser.parseOperandList(operands))
        return failure();
      sizes.push_back(operands.size() - before);
      return parser.parseRParen();
    });
  }

  SmallVectorImpl<Type> &typesOf(const Step &step) {
    switch (step.code) {
    case Step::OperandType:
      return values[step.index].types;
    case Step::ResultType:
      return values[firstResult + step.index].types;
    case Step::AllOperandTypes:
      return allOperandTypes();
    default:
      return allResultTypes();
    }
  }

  [[gnu::always_inline]] ParseResult
  parseTypes(const Step &step, const ValueList &list, Values &group) {
    Arity arity = list.groups[step.index].arity;
    if (arity != Arity::One)
      return parseVaryingTypes(step, arity, group);
    return parseType(*this, group.types.emplace_back(),
                     static_cast<const TypeSyntax *>(step.data));
  }

  [[gnu::noinline]] ParseResult parseVaryingTypes(const Step &step, Arity arity,
                                                  Values &group) {
    SmallVectorImpl<Type> &types = group.types;
    if (step.has(Step::Counted))
      return parseCountedTypes(step.index, types);
    if (arity == Arity::Nested)
      return parseNested([&] { return parseInnerTypes(types); });
    // An empty group prints no types.
    if (arity == Arity::Variadic)
      return parseTypeList(types,
                           step.has(Step::Omissible) && group.operands.empty());
    Type type;
    OptionalParseResult result = parser.parseOptionalType(type);
    if (type)
      types.push_back(type);
    return orNothing(result);
  }

  ParseResult parseInnerTypes(SmallVectorImpl<Type> &types) {
    return failure(parser.parseOptionalRParen() &&
                   (parser.parseTypeList(types) || parser.parseRParen()));
  }

  ParseResult parseCountedTypes(unsigned index, SmallVectorImpl<Type> &types) {
    bool isNested = layout.operands.groups[index].arity == Arity::Nested;
    for (size_t i = 0, count = countOf(index); i != count; ++i)
      if ((i && parser.parseComma()) ||
          (isNested ? parser.parseLParen() || parseInnerTypes(types)
                    : failed(parseType(*this, types.emplace_back()))))
        return failure();
    return success();
  }

  ParseResult parseTypeList(SmallVectorImpl<Type> &types, bool mayBeEmpty) {
    Type first;
    OptionalParseResult result =
        mayBeEmpty ? parser.parseOptionalType(first) : parseType(*this, first);
    if (!result.has_value() || failed(*result))
      return orNothing(result);
    types.push_back(first);
    while (continuesList())
      if (parseType(*this, types.emplace_back()))
        return failure();
    return success();
  }

  [[gnu::noinline]] ParseResult parseFunctionalType(const Step &inputs,
                                                    const Step &results) {
    FunctionType type;
    if (parser.parseType(type))
      return failure();
    llvm::append_range(typesOf(inputs), type.getInputs());
    llvm::append_range(typesOf(results), type.getResults());
    return success();
  }

  void *fieldOf(const PropertySlot &slot) {
    return fieldAt(properties(), slot.offset);
  }

  [[gnu::noinline]] OptionalParseResult parseProperty(const PropertySlot &slot,
                                                      bool mayLack) {
    if (mayLack)
      return slot.kind->parseOptional(fieldOf(slot), parser);
    SMLoc loc = parser.getCurrentLocation();
    if (slot.kind->parse(fieldOf(slot), parser))
      return parser.emitError(loc, "invalid value for property ")
             << slot.name << ", expected " << slot.kind->summary;
    return success();
  }

  void completeRegion(Region &region) {
    if (schema.callbacks.ensureTerminator)
      schema.callbacks.ensureTerminator(region, parser.getBuilder(),
                                        result.location);
    else if (format.has(Format::SingleBlock) && region.empty())
      region.emplaceBlock();
  }

  OptionalParseResult parseRegion(Region &region, bool mayLack) {
    if (mayLack ? isFailure(parser.parseOptionalRegion(region))
                : failed(parser.parseRegion(region)))
      return failure();
    if (mayLack && region.empty())
      return std::nullopt;
    completeRegion(region);
    return success();
  }

  [[gnu::noinline]] OptionalParseResult parseRegions(const Step &step,
                                                     bool mayLack) {
    if (step.code == Step::Region && isOne(layout.regions, step))
      return parseRegion(ParsedOp::region(step.index), mayLack);
    std::unique_ptr<Region> region;
    OptionalParseResult first = parser.parseOptionalRegion(region);
    if (!first.has_value() || failed(*first))
      return first;
    regions().push_back(std::move(region));
    while (continuesList())
      if (parser.parseRegion(
              *regions().emplace_back(std::make_unique<Region>())))
        return failure();
    for (std::unique_ptr<Region> &each : regions())
      completeRegion(*each);
    return success();
  }

  [[gnu::noinline]] OptionalParseResult parseSuccessors(const Step &step) {
    if (step.code == Step::Successor && isOne(layout.successors, step))
      return parser.parseSuccessor(successor(step.index));
    Block *block = nullptr;
    OptionalParseResult first = parser.parseOptionalSuccessor(block);
    if (!first.has_value() || failed(*first))
      return first;
    successors().push_back(block);
    while (continuesList())
      if (parser.parseSuccessor(successors().emplace_back()))
        return failure();
    return success();
  }

  [[gnu::always_inline]] ParseResult parseAttrDict(bool withKeyword) {
    NamedAttrList &attrs = result.attributes;
    SMLoc loc = parser.getCurrentLocation();
    if (!withKeyword && *loc.getPointer() != '{')
      return success();
    if (withKeyword ? parser.parseOptionalAttrDictWithKeyword(attrs)
                    : parser.parseOptionalAttrDict(attrs))
      return failure();
    if (attrs.empty() || layout.unpackedSize)
      return success();
    return verifyInherentAttrs(schema, result.name, attrs, [&] {
      return parser.emitError(loc) << "'" << schema.name << "' op ";
    });
  }

  /// Those of the step being parsed.
  ArrayRef<Step> guards;
};

} // namespace tenon::TENON_HOST

#endif // TENON_LIB_ENGINE_PARTPARSER_H
