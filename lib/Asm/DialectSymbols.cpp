// Parses what starts with `!` or `#`: aliases, and dialects' types and
// attributes.

#include "Parser.h"

namespace tenon::thin::detail {

/// `!dialect.body<...>` or `!dialect<body>`.
struct Parser::DialectSymbol {
  SMLoc loc;
  StringRef dialect;
  StringRef body;
};

ParseResult Parser::parseAliasDefinition() {
  SMLoc loc = tok.getLoc();
  bool isType = is(Token::BangName);
  StringRef noun = isType ? "type" : "attribute", name = consume();
  if (name.contains('.'))
    return error(
        loc, noun + " names with a '.' are reserved for dialect-defined names");
  if (aliases.contains(name))
    return error(loc, "redefinition of " + noun + " alias id '" +
                          name.drop_front() + "'");
  if (expect(Token::Equal, "'=' in " + noun + " alias definition"))
    return failure();

  Alias alias;
  deepest = aliasedSize = 0;
  if (isType          ? !(alias.type = parseType())
      : isWord("loc") ? !(alias.loc = parseLocation())
                      : !(alias.attr = parseAttribute()))
    return failure();
  alias.size = aliasedSize + (lastEnd - loc.getPointer());
  alias.depth = deepest;
  if (aliasedSize > maxAliasSize)
    return error(loc, "alias stands for more than the limit of " +
                          Twine(maxAliasSize >> 20) + " MiB of text");
  aliases[name] = alias;
  return success();
}

const Alias *Parser::parseAliasUse() {
  auto found = aliases.find(tok.text);
  if (found == aliases.end()) {
    error("undefined symbol alias id '" + tok.text.drop_front() + "'");
    return nullptr;
  }
  if (!reachDepth(depth + found->second.depth - 1))
    return nullptr;
  consume();
  aliasedSize += found->second.size;
  return &found->second;
}

static bool isAliasUse(const Token &tok) {
  return !tok.text.contains('.') && *tok.text.end() != '<';
}

ParseResult Parser::scanDialectSymbol(DialectSymbol &symbol) {
  symbol.loc = tok.getLoc();
  StringRef name = tok.text.drop_front();
  const char *stop =
      *name.end() == '<' ? findClose(name.end(), text.end()) : name.end();
  if (!stop)
    return error(SMLoc::getFromPointer(name.end()),
                 "unbalanced '<' character in pretty dialect name");
  symbol.dialect = name.split('.').first;
  const char *start = symbol.dialect.end() + 1;
  symbol.body = StringRef(start, stop - start - !name.contains('.'));
  if (!detail::isWord(symbol.dialect))
    return error("invalid dialect namespace '" + symbol.dialect + "'");
  if (!loadDialect(symbol.dialect) && !context->allowsUnregisteredDialects())
    return error("`" + tok.text +
                 "` created with unregistered dialect; pass "
                 "--allow-unregistered-dialect, or "
                 "call allowUnregisteredDialects(), if that is intended");
  resume(lastEnd = stop);
  return success();
}

template <typename T>
T Parser::parseBody(const DialectSymbol &symbol,
                    function_ref<T(DialectAsmParser &)> parse) {
  Token after = tok;
  const char *endBefore = lastEnd;
  resume(lastEnd = symbol.body.begin());
  DialectAsmParser parser(*this, symbol.loc);
  T result = parse(parser);
  if (result &&
      (tok.text.begin() < symbol.body.end() || lastEnd > symbol.body.end())) {
    error(symbol.loc, "dialect '" + symbol.dialect + "' does not read `" +
                          symbol.body + "` as a whole");
    return {};
  }
  tok = after;
  lastEnd = endBefore;
  return result;
}

Type Parser::parseDialectType() {
  if (isAliasUse(tok)) {
    const Alias *alias = parseAliasUse();
    return alias ? alias->type : Type();
  }
  DialectSymbol symbol;
  if (scanDialectSymbol(symbol))
    return {};
  Dialect *dialect = loadDialect(symbol.dialect);
  if (!dialect)
    return OpaqueType::get(context, symbol.dialect, symbol.body);
  return parseBody<Type>(symbol, [&](DialectAsmParser &parser) {
    return dialect->parseType(parser);
  });
}

Attribute Parser::parseDialectAttribute(Type type) {
  if (isAliasUse(tok)) {
    SMLoc loc = tok.getLoc();
    const Alias *alias = parseAliasUse();
    if (alias && alias->loc)
      error(loc, "a location cannot be an attribute");
    return alias ? alias->attr : Attribute();
  }
  DialectSymbol symbol;
  if (scanDialectSymbol(symbol) ||
      (consumeIf(Token::Colon) && !(type = parseType())))
    return {};
  Dialect *dialect = loadDialect(symbol.dialect);
  if (!dialect)
    return OpaqueAttr::get(symbol.dialect, symbol.body,
                           type ? type : builder.getNoneType());
  return parseBody<Attribute>(symbol, [&](DialectAsmParser &parser) {
    return dialect->parseAttribute(parser, type);
  });
}

} // namespace tenon::thin::detail
