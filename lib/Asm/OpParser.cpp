// Parses one op, in custom or generic form.

#include "RegionParser.h"
#include "tenon/Engine/Schema.h"
#include "tenon/IR/Interfaces.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/SaveAndRestore.h"

namespace tenon::thin::detail {

using Delimiter = AsmParser::Delimiter;

ParseResult RegionParser::parseResultNames(SmallVectorImpl<ResultName> &names) {
  auto parseName = [&]() -> ParseResult {
    if (!parser.is(Token::PercentName))
      return parser.expected("valid ssa identifier");
    ResultName &result = names.emplace_back(ResultName{parser.consume(), 1});
    if (!parser.consumeIf(Token::Colon))
      return success();
    if (!parser.is(Token::Integer) ||
        parser.tok.text.getAsInteger(10, result.count) || result.count == 0)
      return parser.expected("a positive integer number of results");
    parser.consume();
    return success();
  };
  return failure(parser.parseList(Delimiter::None, parseName) ||
                 parser.expect(Token::Equal, "'=' after SSA name"));
}

ParseResult RegionParser::parseOperation(Block &block) {
  SMLoc start = parser.tok.getLoc(), locationText;
  SmallVector<ResultName, 2> names;
  if (parser.is(Token::PercentName) && parseResultNames(names))
    return failure();
  if (!parser.is(Token::Word) && !parser.is(Token::String))
    return parser.expected("operation name in quotes");
  Operation *op =
      parser.is(Token::Word) ? parseCustomOperation() : parseGenericOperation();
  if (!op)
    return failure();
  block.push_back(op);
  if (skipLocation(locationText))
    return failure();
  if (locationText.isValid())
    lateLocations.push_back({locationText, op, {}});

  uint64_t numNamed = 0;
  for (const ResultName &result : names)
    numNamed += result.count;
  if (numNamed && !op->getNumResults())
    return parser.error(start, "cannot name an operation with no results");
  if (numNamed && numNamed != op->getNumResults())
    return parser.error(start, "operation defines ")
           << op->getNumResults() << " results but was provided " << numNamed
           << " to bind";
  unsigned next = 0;
  for (auto [name, count] : names)
    if (define(name, {op->getResult(std::exchange(next, next + count)), count}))
      return failure();
  return success();
}

std::optional<OperationName> RegionParser::parseCustomName() {
  StringRef written = parser.tok.text, name = written;
  llvm::SmallString<64> qualified;
  if (!name.contains('.'))
    name = (defaultDialect + "." + name).toStringRef(qualified);
  std::optional<OperationName> found =
      OperationName::lookup(name, parser.context);
  if (!found && parser.loadDialect(name.split('.').first))
    found = OperationName::lookup(name, parser.context);
  if (found) {
    parser.consume();
  } else if (written.contains('.') &&
             !parser.loadDialect(name.split('.').first)) {
    parser.error("Dialect `" + name.split('.').first +
                 "' not found for custom op '" + name + "'");
  } else {
    InFlightDiagnostic diag =
        parser.error("custom op '" + written + "' is unknown");
    if (name != written && !defaultDialect.empty())
      diag << " (tried '" << name << "' as well)";
  }
  return found;
}

Operation *RegionParser::parseCustomOperation() {
  SMLoc loc = parser.tok.getLoc();
  std::optional<OperationName> name = parseCustomName();
  if (!name)
    return nullptr;
  const thinhost::OpSchema &schema = *name->getImpl()->schema;
  OperationState state(parser.locationOf(loc), *name);
  OpAsmParser opParser(*this, loc, schema.name);
  llvm::SaveAndRestore restore(defaultDialect, getDefaultDialect(*name));
  if (!schema.format && !schema.callbacks.parse) {
    opParser.emitError(loc, "has no custom assembly form");
    return nullptr;
  }
  if (schema.format ? thinhost::parseOp(schema, opParser, state)
                    : schema.callbacks.parse(opParser, state))
    return nullptr;
  if (std::optional<NamedAttribute> repeated =
          state.attributes.empty() ? std::nullopt
                                   : state.attributes.findDuplicate()) {
    opParser.emitError(loc,
                       "attribute '" + repeated->getName().getValue() +
                           "' occurs more than once in the attribute list");
    return nullptr;
  }
  return Operation::create(state);
}

ParseResult RegionParser::parseGenericParts(OperationState &state,
                                            Attribute &properties) {
  OpAsmParser opParser(*this, parser.tok.getLoc(), {});
  SmallVector<Operand, 4> operands;
  if (opParser.parseOperandList(operands, Delimiter::Paren) ||
      parser.parseList(Delimiter::OptionalSquare, [&] {
        return parseSuccessor(state.successors.emplace_back());
      }))
    return failure();
  if (parser.consumeIf(Token::Less) &&
      (!(properties = parser.parseAttribute()) ||
       parser.expect(Token::Greater, "'>' to close properties")))
    return failure();
  if (parser.parseList(Delimiter::OptionalParen,
                       [&] { return parseRegion(*state.addRegion(), {}); }) ||
      opParser.parseOptionalAttrDict(state.attributes) ||
      parser.expect(Token::Colon, "':' followed by operation type"))
    return failure();

  SMLoc typeLoc = parser.tok.getLoc();
  SmallVector<Type, 4> inputs;
  FunctionType aliased;
  if (parser.is(Token::LParen) ? parser.parseSignature(inputs, state.types)
                               : opParser.parseType(aliased))
    return failure();
  if (aliased) {
    llvm::append_range(inputs, aliased.getInputs());
    state.addTypes(aliased.getResults());
  }
  if (inputs.size() != operands.size())
    return parser.error(typeLoc, "expected ")
           << operands.size() << " operand type"
           << (operands.size() == 1 ? "" : "s") << " but had " << inputs.size();
  return opParser.resolveOperands(operands, inputs, typeLoc, state.operands);
}

Operation *RegionParser::parseGenericOperation() {
  Location loc = parser.locationOf(parser.tok.getLoc());
  std::string text = unescape(parser.consume());
  if (text.empty() || StringRef(text).contains('\0')) {
    emitError(
        loc,
        "an operation name can be neither empty nor hold a null character");
    return nullptr;
  }
  if (!parser.loadDialect(StringRef(text).split('.').first) &&
      !parser.context->allowsUnregisteredDialects()) {
    emitError(loc, "operation being parsed with an unregistered dialect; pass "
                   "--allow-unregistered-dialect, "
                   "or call allowUnregisteredDialects(), if that is intended");
    return nullptr;
  }
  OperationState state(loc, text);
  Attribute properties;
  if (parseGenericParts(state, properties))
    return nullptr;
  const thinhost::OpSchema *schema = state.name.getImpl()->schema;
  if (schema && failed(thinhost::verifyInherentAttrs(
                    *schema, state.name, state.attributes,
                    [&] { return emitError(loc, "'" + text + "' op "); })))
    return nullptr;
  OwningOpRef<Operation *> op = Operation::create(state);
  if (properties && failed(op->setPropertiesFromAttribute(properties, [&] {
        return emitError(loc, "invalid properties ")
               << properties << " for op " << text << ": ";
      })))
    return nullptr;
  return op.release();
}

} // namespace tenon::thin::detail
