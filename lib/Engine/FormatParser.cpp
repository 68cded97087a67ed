// Runs a format to parse an op.

#include "Internal.h"
#include "ParsedOp.h"

#include "tenon/Engine/ParseState.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace tenon::TENON_HOST {

using TokenParser = decltype(&OpAsmParser::parseArrow);

/// The required and the optional parser of each `Punctuation`.
static constexpr std::pair<TokenParser, TokenParser> punctuationParsers[] = {
#define TOKEN(NAME)                                                            \
  {&OpAsmParser::parse##NAME, &OpAsmParser::parseOptional##NAME}
    TOKEN(Arrow),    TOKEN(Colon),   TOKEN(Comma),      TOKEN(Ellipsis),
    TOKEN(Equal),    TOKEN(Greater), TOKEN(LBrace),     TOKEN(Less),
    TOKEN(LParen),   TOKEN(LSquare), TOKEN(Minus),      TOKEN(Plus),
    TOKEN(Question), TOKEN(RBrace),  TOKEN(RParen),     TOKEN(RSquare),
    TOKEN(Slash),    TOKEN(Star),    TOKEN(VerticalBar)
#undef TOKEN
};

static bool isFailure(OptionalParseResult result) {
  return result.has_value() && failed(*result);
}

namespace {
class FormatParser : public ParsedOp {
public:
  using ParsedOp::ParsedOp;

  /// Takes the steps that most formats consist of without a call of its own.
  [[gnu::always_inline]] ParseResult parseSteps(const Step *step,
                                                const Step *end) {
    while (step != end)
      if (step->flags <= Step::Spaced ? parsePlain(step) : parseAny(step))
        return failure();
    return success();
  }

private:
  // Rare steps stay out of line, which keeps the frame of `parseOp` small.

  [[gnu::noinline]] ParseResult parseBranch(const Step *step, const Step *end) {
    return parseSteps(step, end);
  }

  /// Parses one element and moves `cursor` past it.
  [[gnu::always_inline]] ParseResult parseAny(const Step *&cursor) {
    // A copy lets the caller's cursor stay in a register.
    const Step *copy = cursor;
    bool fails = isFailure(parseGuarded(copy, /*mayLack=*/false));
    cursor = copy;
    return failure(fails);
  }

  /// The same, quicker for the usual steps that the text must hold.
  [[gnu::always_inline]] ParseResult parsePlain(const Step *&cursor) {
    const Step &step = *cursor++;
    switch (step.code) {
    case Step::Keyword:
      return parser.parseKeyword(step.text());
    case Step::Punct:
      return parsePunctuation(step);
    case Step::Operand:
      if (layout.operands.groups[step.index].arity == Arity::One)
        return parseOperand(step.index);
      return failure(isFailure(parseVaryingOperands(step.index)));
    case Step::OperandType:
      return parseTypes(step, layout.operands, values[step.index]);
    case Step::ResultType:
      return parseTypes(step, layout.results, values[firstResult + step.index]);
    case Step::Attr:
      return parseAttr(*this, step);
    case Step::UnitAttr:
      setUnit(step);
      return success();
    case Step::AttrDict:
      return parseAttrDict(/*withKeyword=*/false);
    case Step::Group:
      // With no else branch in between, the group runs into what follows it.
      if (const Step *first = step.thenBegin();
          !step.elseSize && first->code <= Step::Punct) {
        cursor = parseOptionalLiteral(*first) ? step.elseBegin() : first + 1;
        return success();
      }
      [[fallthrough]];
    default:
      return parseAny(--cursor);
    }
  }

  static bool isGuard(const Step &step) {
    return step.code == Step::IfNext || step.code == Step::UnlessNext;
  }

  /// Moves `cursor` to the step that it guards.
  static ArrayRef<Step> takeGuards(const Step *&cursor) {
    const Step *first = cursor;
    while (isGuard(*cursor))
      ++cursor;
    return {first, cursor};
  }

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

  /// Like `parseElement`, if the guards and flags of the step allow it.
  [[gnu::noinline]] OptionalParseResult parseGuarded(const Step *&cursor,
                                                     bool mayLack) {
    ArrayRef<Step> own = takeGuards(cursor);
    const Step &step = *cursor;
    if (passes(own) && !(step.has(Step::MayEnd) &&
                         textStartsOp(parser.getCurrentLocation()))) {
      bool holdsSteps = step.code == Step::Group || step.code == Step::OIList;
      llvm::SaveAndRestore scope(guards, holdsSteps ? ArrayRef<Step>() : own);
      return parseElement(cursor, mayLack || step.has(Step::Omissible));
    }
    if (step.code != Step::Group) {
      ++cursor;
      return std::nullopt;
    }
    cursor = step.groupEnd();
    return parseElse(step);
  }

  ParseResult parseElse(const Step &group) {
    return failure(group.elseSize &&
                   parseBranch(group.elseBegin(), group.groupEnd()));
  }

  /// Parses one element and moves `cursor` past it. If `mayLack`, the result
  /// has no value when the text does not hold the element.
  OptionalParseResult parseElement(const Step *&cursor, bool mayLack) {
    const Step &step = *cursor++;
    switch (step.code) {
    case Step::Keyword:
    case Step::Punct:
      return parseLiteral(step, mayLack);
    case Step::Operand:
      if (layout.operands.groups[step.index].arity == Arity::One)
        return parseOperand(step.index);
      return parseVaryingOperands(step.index);
    case Step::AllOperands:
      return parseOperandList(allOperands());
    case Step::OperandType:
      return parseTypes(step, layout.operands, values[step.index]);
    case Step::ResultType:
      return parseTypes(step, layout.results, values[firstResult + step.index]);
    case Step::AllOperandTypes:
    case Step::AllResultTypes:
      return parseTypeList(typesOf(step), mayLack);
    case Step::FunctionalType:
      cursor += 2;
      return parseFunctionalType(cursor[-2], cursor[-1]);
    case Step::Attr:
      return mayLack ? parseOptionalAttr(*this, step) : parseAttr(*this, step);
    case Step::Property:
      return parseProperty(layout.properties[step.index], mayLack);
    case Step::UnitAttr:
      setUnit(step);
      return success();
    case Step::UnitProperty:
      *static_cast<bool *>(fieldOf(layout.properties[step.index])) = true;
      return success();
    case Step::Region:
      if (layout.regions[step.index].arity == Arity::One)
        return parseRegion(region(step.index), mayLack);
      return parseRegionList();
    case Step::AllRegions:
      return parseRegionList();
    case Step::Successor:
      if (layout.successors[step.index].arity == Arity::One)
        return parser.parseSuccessor(successor(step.index));
      return parseSuccessorList();
    case Step::AllSuccessors:
      return parseSuccessorList();
    case Step::AttrDict:
    case Step::AttrDictWithKeyword:
      return parseAttrDict(step.code == Step::AttrDictWithKeyword);
    case Step::PropDict:
    case Step::Custom:
      return parseDirective(step.index);
    case Step::Group:
      cursor = step.groupEnd();
      return parseGroup(step);
    case Step::OIList:
      cursor += step.size;
      return parseOIList(&step + 1, cursor);
    case Step::IfNext:
    case Step::UnlessNext:
    case Step::Clause:
    case Step::Space:
    case Step::Newline:
      return success();
    }
    llvm_unreachable("unknown format step");
  }

  ParseResult parsePunctuation(const Step &step) {
    // The optional parser is quicker, as it prepares no message.
    auto [required, optional] = punctuationParsers[step.index];
    return (parser.*optional)() ? (parser.*required)() : ParseResult(success());
  }

  ParseResult parseOptionalLiteral(const Step &step) {
    return step.code == Step::Keyword
               ? parser.parseOptionalKeyword(step.text())
               : (parser.*punctuationParsers[step.index].second)();
  }

  OptionalParseResult parseLiteral(const Step &step, bool mayLack) {
    if (mayLack)
      return parseOptionalLiteral(step) ? OptionalParseResult() : success();
    return step.code == Step::Keyword ? parser.parseKeyword(step.text())
                                      : parsePunctuation(step);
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
      return failure(isFailure(result));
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
    return failure(isFailure(result));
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
      return failure(isFailure(result));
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

  [[gnu::noinline]] OptionalParseResult parseRegion(Region &region,
                                                    bool mayLack) {
    if (mayLack ? isFailure(parser.parseOptionalRegion(region))
                : failed(parser.parseRegion(region)))
      return failure();
    if (mayLack && region.empty())
      return std::nullopt;
    completeRegion(region);
    return success();
  }

  [[gnu::noinline]] OptionalParseResult parseRegionList() {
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

  [[gnu::noinline]] OptionalParseResult parseSuccessorList() {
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

  ParseResult parseAttrDict(bool withKeyword) {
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

  OptionalParseResult parseDirective(unsigned index) {
    ParseState arguments(*this);
    return schema.callbacks.parseDirective(arguments, index);
  }

  [[gnu::noinline]] ParseResult parseGroup(const Step &group) {
    const Step *step = group.thenBegin();
    while (step->code == Step::Space || step->code == Step::Newline)
      ++step;
    OptionalParseResult first = parseGuarded(step, /*mayLack=*/true);
    if (!first.has_value())
      return parseElse(group);
    return failure(failed(*first) || parseBranch(step, group.elseBegin()));
  }

  [[gnu::noinline]] ParseResult parseOIList(const Step *begin,
                                            const Step *end) {
    SmallVector<const Step *> seen;
    for (const Step *clause = begin; clause != end;) {
      bool applies = passes(takeGuards(clause));
      const Step *literal = clause->thenBegin();
      const Step *next = clause->elseBegin();
      if (!applies || parseOptionalLiteral(*literal)) {
        clause = next;
        continue;
      }
      if (llvm::is_contained(seen, clause))
        return parser.emitError(parser.getNameLoc())
               << "`" << literal->text()
               << "` clause can appear at most once in the expansion of the "
                  "oilist directive";
      seen.push_back(clause);
      if (parseBranch(literal + 1, next))
        return failure();
      clause = begin;
    }
    return success();
  }

  /// Those of the step being parsed.
  ArrayRef<Step> guards;
};
} // namespace

ParseResult parseOp(const OpSchema &schema, OpAsmParser &parser,
                    OperationState &result) {
  FormatParser op(schema, parser, result);
  ArrayRef<Step> steps = schema.format->steps;
  return op.parseSteps(steps.begin(), steps.end()) ? ParseResult(failure())
                                                   : op.finish();
}

} // namespace tenon::TENON_HOST
