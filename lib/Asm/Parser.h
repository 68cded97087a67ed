// The state of a parse, and the grammar of types, attributes and locations.

#ifndef TENON_LIB_ASM_PARSER_H
#define TENON_LIB_ASM_PARSER_H

#include "Lexer.h"
#include "tenon/IR/Parser.h"

#include "llvm/ADT/StringMap.h"

namespace tenon::thin::detail {

/// What an alias stands for, with the size and depth of that as text.
struct Alias {
  Attribute attr;
  Type type;
  std::optional<Location> loc;
  size_t size = 0;
  unsigned depth = 0;
};

/// Each function that gives a type or attribute gives null after an error.
class Parser {
public:
  Parser(StringRef text, const ParserConfig &config);

  // Tokens. Parser.cpp

  bool is(Token::Kind kind) const { return tok.kind == kind; }
  bool isWord(StringRef word) const {
    return is(Token::Word) && tok.text == word;
  }
  /// Gives the text of the token that it passes.
  StringRef consume() {
    StringRef text = tok.text;
    resume(lastEnd = text.end());
    return text;
  }
  bool consumeIf(Token::Kind kind) { return is(kind) && (consume(), true); }
  bool consumeIf(StringRef word) { return isWord(word) && (consume(), true); }
  /// Goes on from any place in the text.
  void resume(const char *from) { tok = lex(from, text.end()); }
  ParseResult expect(Token::Kind kind, const Twine &what) {
    return consumeIf(kind) ? success() : expected(what);
  }
  ParseResult parseList(AsmParser::Delimiter delimiter,
                        function_ref<ParseResult()> parseElement,
                        StringRef hint = {});

  /// Quick if each place is close to the one before.
  Location locationOf(SMLoc loc);
  InFlightDiagnostic error(SMLoc loc, const Twine &message) {
    return emitError(locationOf(loc), message);
  }
  InFlightDiagnostic error(const Twine &message) {
    return error(tok.getLoc(), message);
  }
  /// Reports that the current token is not `what`.
  InFlightDiagnostic expected(const Twine &what);

  /// Counts one level of nesting while it lives, and is false past the limit.
  class Nesting {
  public:
    explicit Nesting(Parser &parser)
        : parser(parser), isAllowed(parser.reachDepth(++parser.depth)) {}
    Nesting(const Nesting &) = delete;
    ~Nesting() { --parser.depth; }
    explicit operator bool() const { return isAllowed; }

  private:
    Parser &parser;
    bool isAllowed;
  };

  // Aliases, and types and attributes of dialects. DialectSymbols.cpp

  ParseResult parseAliasDefinition();
  Type parseDialectType();
  Attribute parseDialectAttribute(Type type);
  /// Passes the current token; null after an error.
  const Alias *parseAliasUse();
  Dialect *loadDialect(StringRef name) const {
    return context->getOrLoadDialect(name);
  }

  // TypeParser.cpp

  bool startsType() const;
  Type parseType();
  ParseResult parseTypeList(AsmParser::Delimiter delimiter,
                            SmallVectorImpl<Type> &types);
  /// Parses one type, or a list in parentheses.
  ParseResult parseResultTypes(SmallVectorImpl<Type> &types);
  ParseResult parseSignature(SmallVectorImpl<Type> &inputs,
                             SmallVectorImpl<Type> &results);
  ParseResult parseDimensions(SmallVectorImpl<int64_t> &sizes,
                              bool allowDynamic, bool withTrailingX);

  // AttributeParser.cpp

  bool startsAttribute() const;
  Attribute parseAttribute(Type type = {});
  ParseResult parseDictionary(NamedAttrList &entries);
  /// Parses numbers up to `close`.
  Attribute parseDenseElements(Type elementType, Token::Kind close);
  /// Parses an unsigned integer token.
  ParseResult parseMagnitude(APInt &value);
  /// Parses `loc(...)`.
  std::optional<Location> parseLocation();

  Context *context;
  Builder builder;
  Token tok;

private:
  struct DialectSymbol;

  bool reachDepth(unsigned reached);
  ParseResult scanDialectSymbol(DialectSymbol &symbol);
  template <typename T>
  T parseBody(const DialectSymbol &symbol,
              function_ref<T(DialectAsmParser &)> parse);

  Type parseWordType();
  ParseResult parseSize(int64_t &size);
  ParseResult parseX();
  Type parseElementType(StringRef container);
  Type parseTensorOrMemRef(bool isMemRef);
  Type parseVector();

  Attribute parseWordAttribute();
  Attribute parseNumber(Type type);
  Attribute parseSymbolRef();
  Attribute parseDenseArray();
  Attribute parseStridedLayout();
  std::optional<Location> parseLocationBody();
  std::optional<Location> parseQuotedLocation();

  StringRef text;
  /// The end of the token before the current one.
  const char *lastEnd;
  /// The last place that `locationOf` saw, and its line.
  Location lastLine;
  const char *lastLineStart;
  const char *lastPlace;

  llvm::StringMap<Alias> aliases;
  unsigned depth = 0, deepest = 0;
  /// How much text the uses of aliases have stood for.
  size_t aliasedSize = 0;
};

} // namespace tenon::thin::detail

#endif // TENON_LIB_ASM_PARSER_H
