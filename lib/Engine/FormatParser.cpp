// Runs a format to parse an op.

#include "PartParser.h"

#include "tenon/Engine/ParseState.h"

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

namespace {
class FormatParser : public PartParser {
public:
  using PartParser::PartParser;

  [[gnu::always_inline]] ParseResult parseSteps(const Step *step,
                                                const Step *end) {
    while (step != end)
      if (step->flags <= Step::Spaced ? parseRequired(step) : parseAny(step))
        return failure();
    return success();
  }

private:
  [[gnu::noinline]] ParseResult parseBranch(const Step *step, const Step *end) {
    return parseSteps(step, end);
  }

  // Each of the next four parses one element and moves `cursor` past it.

  /// Obeys the flags and guards of the element.
  [[gnu::always_inline]] ParseResult parseAny(const Step *&cursor) {
    // A copy lets the caller's cursor stay in a register.
    const Step *copy = cursor;
    OptionalParseResult result = parseGuarded(copy, /*mayLack=*/false);
    cursor = copy;
    return orNothing(result);
  }

  [[gnu::noinline]] OptionalParseResult parseGuarded(const Step *&cursor,
                                                     bool mayLack) {
    ArrayRef<Step> own = takeGuards(cursor);
    const Step &step = *cursor;
    bool applies = passes(own) && !(step.has(Step::MayEnd) &&
                                    textStartsOp(parser.getCurrentLocation()));
    if (step.code == Step::Group) {
      cursor = step.groupEnd();
      return applies ? parseGroup(step) : parseElse(step);
    }
    if (!applies) {
      ++cursor;
      return std::nullopt;
    }
    llvm::SaveAndRestore scope(
        guards, step.code == Step::OIList ? ArrayRef<Step>() : own);
    return mayLack || step.has(Step::Omissible) ? parseOptional(cursor)
                                                : parseRequired(cursor);
  }

  /// Gives no value if the text does not hold the element.
  OptionalParseResult parseOptional(const Step *&cursor) {
    const Step &step = *cursor++;
    switch (step.code) {
    case Step::Keyword:
    case Step::Punct:
      return parseOptionalLiteral(step) ? OptionalParseResult() : success();
    case Step::Operand:
      if (isOne(layout.operands.groups, step))
        break;
      return parseVaryingOperands(step.index);
    case Step::AllOperandTypes:
    case Step::AllResultTypes:
      return parseTypeList(typesOf(step), /*mayBeEmpty=*/true);
    case Step::Attr:
      return parseOptionalAttr(*this, step);
    case Step::Property:
      return parseProperty(layout.properties[step.index], /*mayLack=*/true);
    case Step::Region:
    case Step::AllRegions:
      return parseRegions(step, /*mayLack=*/true);
    case Step::Successor:
    case Step::AllSuccessors:
      return parseSuccessors(step);
    case Step::PropDict:
    case Step::Custom:
      return parseDirective(step.index);
    default:
      break;
    }
    return parseRequired(--cursor);
  }

  [[gnu::always_inline]] ParseResult parseRequired(const Step *&cursor) {
    const Step &step = *cursor++;
    switch (step.code) {
    case Step::Keyword:
      return parseKeyword(step.text());
    case Step::Punct:
      return parsePunctuation(step);
    case Step::Operand:
      return isOne(layout.operands.groups, step)
                 ? parseOperand(step.index)
                 : orNothing(parseVaryingOperands(step.index));
    case Step::AllOperands:
      return parseOperandList(allOperands());
    case Step::OperandType:
      return parseTypes(step, layout.operands, values[step.index]);
    case Step::ResultType:
      return parseTypes(step, layout.results, values[firstResult + step.index]);
    case Step::AllOperandTypes:
    case Step::AllResultTypes:
      return parseTypeList(typesOf(step), /*mayBeEmpty=*/false);
    case Step::FunctionalType:
      cursor += 2;
      return parseFunctionalType(cursor[-2], cursor[-1]);
    case Step::Attr:
      return parseAttr(*this, step);
    case Step::Property:
      return orNothing(
          parseProperty(layout.properties[step.index], /*mayLack=*/false));
    case Step::UnitAttr:
      setUnit(step);
      return success();
    case Step::UnitProperty:
      *static_cast<bool *>(fieldOf(layout.properties[step.index])) = true;
      return success();
    case Step::Region:
    case Step::AllRegions:
      return orNothing(parseRegions(step, /*mayLack=*/false));
    case Step::Successor:
    case Step::AllSuccessors:
      return orNothing(parseSuccessors(step));
    case Step::AttrDict:
      return parseAttrDict(/*withKeyword=*/false);
    case Step::AttrDictWithKeyword:
      return parseAttrDict(/*withKeyword=*/true);
    case Step::PropDict:
    case Step::Custom:
      return orNothing(parseDirective(step.index));
    case Step::Group:
      // With no else branch in between, the group runs into what follows it.
      if (const Step *first = step.thenBegin();
          !step.elseSize && first->code <= Step::Punct) {
        cursor = parseOptionalLiteral(*first) ? step.elseBegin() : first + 1;
        return success();
      }
      [[fallthrough]];
    case Step::IfNext:
    case Step::UnlessNext:
      return parseAny(--cursor);
    case Step::OIList:
      cursor += step.size;
      return parseOIList(&step + 1, cursor);
    case Step::Clause:
    case Step::Space:
    case Step::Newline:
      return success();
    }
    llvm_unreachable("unknown format step");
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

  // The optional parser of a token is quicker, as it prepares no message.

  ParseResult parseKeyword(StringRef word) {
    return failure(parser.parseOptionalKeyword(word) &&
                   parser.parseKeyword(word));
  }

  ParseResult parsePunctuation(const Step &step) {
    auto [required, optional] = punctuationParsers[step.index];
    return failure((parser.*optional)() && (parser.*required)());
  }

  ParseResult parseOptionalLiteral(const Step &step) {
    return step.code == Step::Keyword
               ? parser.parseOptionalKeyword(step.text())
               : (parser.*punctuationParsers[step.index].second)();
  }

  [[gnu::noinline]] OptionalParseResult parseDirective(unsigned index) {
    ParseState arguments(*this);
    return schema.callbacks.parseDirective(arguments, index);
  }

  ParseResult parseElse(const Step &group) {
    return failure(group.elseSize &&
                   parseBranch(group.elseBegin(), group.groupEnd()));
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
