// Parses regions and blocks, and keeps track of names.

#include "RegionParser.h"
#include "tenon/Hashing.h"
#include "tenon/IR/BuiltinOps.h"

namespace tenon::thin::detail {

static SMLoc locOf(StringRef text) {
  return SMLoc::getFromPointer(text.begin());
}

static llvm::CachedHashStringRef keyOf(StringRef name) {
  return {name, hashName(name)};
}

static Value valueAt(Value first, unsigned number) {
  return number
             ? first.getDefiningOp()->getResult(first.getImpl()->index + number)
             : first;
}

//===----------------------------------------------------------------------===//
// Values
//===----------------------------------------------------------------------===//

ParseResult RegionParser::parseOperand(Operand &operand,
                                       bool allowResultNumber) {
  if (!parser.is(Token::PercentName))
    return parser.expected("SSA operand");
  operand = {parser.tok.getLoc(), parser.consume()};
  if (!parser.is(Token::HashName) ||
      parser.tok.text.begin() != operand.name.end())
    return success();
  if (!allowResultNumber)
    return parser.error("result number not allowed in argument list");
  if (parser.tok.text.drop_front().getAsInteger(10, operand.number))
    return parser.error("invalid SSA value result number");
  parser.consume();
  return success();
}

Value RegionParser::resolve(const Operand &operand, Type type) {
  Value value;
  Name key = keyOf(operand.name);
  if (auto found = definitions.find(key); found != definitions.end()) {
    if (operand.number >= found->second.count) {
      parser.error(operand.location, "reference to invalid result number");
      return {};
    }
    value = valueAt(found->second.first, operand.number);
  } else {
    // Each early use has its own placeholder, which keeps its place and type.
    value = placeholders.addArgument(type, parser.locationOf(operand.location));
    forwardUses[key].push_back({operand.number, value});
  }
  if (value.getType() == type)
    return value;
  (parser.error(operand.location,
                "use of value '" + operand.name +
                    "' expects different type than prior uses: ")
   << type << " vs " << value.getType())
          .attachNote(value.getLoc())
      << "prior use here";
  return {};
}

ParseResult RegionParser::define(StringRef name, Definition definition) {
  Name key = keyOf(name);
  auto [entry, isNew] = definitions.try_emplace(key, definition);
  if (!isNew)
    return LogicalResult(
        parser.error(locOf(name), "redefinition of SSA value '" + name + "'")
            .attachNote(parser.locationOf(locOf(entry->first.val())))
        << "previously defined here");
  definedNames.push_back(key);
  auto uses = forwardUses.find(key);
  if (uses == forwardUses.end())
    return success();
  for (auto [number, placeholder] : uses->second) {
    if (number >= definition.count)
      return emitError(placeholder.getLoc(),
                       "reference to invalid result number");
    Value value = valueAt(definition.first, number);
    if (value.getType() != placeholder.getType())
      return LogicalResult(
          (parser.error(locOf(name), "definition of SSA value '" + name + "#" +
                                         Twine(number) + "' has type ")
           << value.getType())
              .attachNote(placeholder.getLoc())
          << "previously used here with type " << placeholder.getType());
    placeholder.replaceAllUsesWith(value);
  }
  forwardUses.erase(uses);
  return success();
}

//===----------------------------------------------------------------------===//
// Blocks
//===----------------------------------------------------------------------===//

Block *RegionParser::blockNamed(StringRef name) {
  Block *&block = scopes.back().blocks[keyOf(name)];
  if (!block)
    block = spareBlocks.empty() ? &undefinedBlocks.emplaceBlock()
                                : spareBlocks.pop_back_val();
  return block;
}

ParseResult RegionParser::parseSuccessor(Block *&block) {
  if (!parser.is(Token::CaretName))
    return parser.expected("block name");
  block = blockNamed(parser.consume());
  return success();
}

ParseResult RegionParser::addArgument(Block &block, const Argument &arg) {
  BlockArgument value =
      block.addArgument(arg.type, parser.locationOf(arg.ssaName.location));
  if (arg.locationText.isValid())
    lateLocations.push_back({arg.locationText, nullptr, value});
  return define(arg.ssaName.name, {value, 1});
}

ParseResult RegionParser::parseBlockLabel(Region &region, Block *&block) {
  StringRef name = parser.consume();
  Block *&named = scopes.back().blocks[keyOf(name)];
  if (named && named->getParent() != &undefinedBlocks)
    return parser.error(locOf(name), "redefinition of block '" + name + "'");
  // A new block lies in memory beside its neighbours, which speeds up walks.
  block = &region.emplaceBlock();
  if (Block *standIn = std::exchange(named, block)) {
    standIn->replaceAllUsesWith(block);
    spareBlocks.push_back(standIn);
  }
  SmallVector<Argument> args;
  if (OpAsmParser(*this, locOf(name), {})
          .parseArgumentList(args, AsmParser::Delimiter::OptionalParen,
                             /*allowType=*/true))
    return failure();
  for (const Argument &arg : args)
    if (addArgument(*block, arg))
      return failure();
  return parser.expect(Token::Colon, "':' after block name");
}

ParseResult RegionParser::parseBlocks(Region &region, ArrayRef<Argument> args) {
  if (!args.empty() && parser.is(Token::CaretName))
    return parser.error("invalid block name in region with named arguments");
  Block *block = nullptr;
  if (!args.empty() ||
      (!parser.is(Token::CaretName) && !parser.is(Token::RBrace)))
    block = &region.emplaceBlock();
  for (const Argument &arg : args)
    if (addArgument(*block, arg))
      return failure();
  while (!parser.consumeIf(Token::RBrace))
    if (parser.is(Token::CaretName) ? parseBlockLabel(region, block)
                                    : parseOperation(*block))
      return failure();
  return success();
}

/// The key that comes first in the text, among the entries that pass `test`.
template <typename Map, typename Fn>
static StringRef firstInText(const Map &map, Fn test) {
  StringRef first;
  for (const auto &[name, value] : map)
    if (test(value) && (first.empty() || name.data() < first.data()))
      first = name.val();
  return first;
}

ParseResult RegionParser::endScope() {
  Scope scope = std::move(scopes.back());
  scopes.pop_back();
  if (scope.firstName == 0)
    definitions.clear();
  else
    for (Name name : llvm::drop_begin(definedNames, scope.firstName))
      definitions.erase(name);
  definedNames.erase(definedNames.begin() + scope.firstName,
                     definedNames.end());
  StringRef missing = firstInText(scope.blocks, [&](Block *block) {
    return block->getParent() == &undefinedBlocks;
  });
  return missing.empty()
             ? success()
             : parser.error(locOf(missing), "reference to an undefined block");
}

ParseResult RegionParser::parseRegion(Region &region, ArrayRef<Argument> args) {
  Parser::Nesting nesting(parser);
  if (!nesting || parser.expect(Token::LBrace, "'{' to begin a region"))
    return failure();
  scopes.emplace_back().firstName = definedNames.size();
  return failure(parseBlocks(region, args) || endScope());
}

//===----------------------------------------------------------------------===//
// The whole text
//===----------------------------------------------------------------------===//

ParseResult RegionParser::skipLocation(SMLoc &start) {
  if (!parser.isWord("loc") ||
      lex(parser.tok.text.end(), nullptr).kind != Token::LParen)
    return success();
  start = locOf(parser.consume());
  size_t open = 0;
  do {
    if (parser.is(Token::End) || parser.is(Token::Invalid))
      return parser.expected("')' in location");
    open += parser.is(Token::LParen) - parser.is(Token::RParen);
    parser.consume();
  } while (open);
  return success();
}

ParseResult RegionParser::finish() {
  if (!forwardUses.empty())
    return parser.error(
        locOf(firstInText(forwardUses, [](auto &) { return true; })),
        "use of undeclared SSA value name");
  for (LateLocation &late : lateLocations) {
    parser.resume(late.text.getPointer());
    std::optional<Location> loc = parser.parseLocation();
    if (!loc)
      return failure();
    late.op ? late.op->setLoc(*loc) : late.arg.setLoc(*loc);
  }
  return success();
}

ParseResult RegionParser::parseTopLevel(Block &block) {
  scopes.emplace_back();
  while (!parser.is(Token::End))
    if (parser.is(Token::HashName) || parser.is(Token::BangName)
            ? parser.parseAliasDefinition()
            : parseOperation(block))
      return failure();
  return failure(endScope() || finish());
}

} // namespace tenon::thin::detail

namespace tenon::thin {

OwningOpRef<Operation *> parseSourceBuffer(StringRef text,
                                           const ParserConfig &config) {
  OwningOpRef<Operation *> top =
      ModuleOp::create(
          FileLineColLoc::get(config.context, config.fileName, 0, 0))
          .getOperation();
  Block &body = top->getRegion(0).front();
  detail::Parser parser(text, config);
  if (detail::RegionParser(parser).parseTopLevel(body))
    return {};
  if (llvm::hasSingleElement(body) && isa<ModuleOp>(body.front())) {
    Operation *written = &body.front();
    written->remove();
    top = written;
  }
  if (config.verifyAfterParse && failed(verify(top.get())))
    return {};
  return top;
}

} // namespace tenon::thin
