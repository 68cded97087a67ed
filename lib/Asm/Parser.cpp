#include "Parser.h"

#include "llvm/ADT/StringExtras.h"

namespace tenon::thin::detail {

using Delimiter = AsmParser::Delimiter;

static StringRef withoutByteOrderMark(StringRef text) {
  text.consume_front("\xEF\xBB\xBF");
  return text;
}

Parser::Parser(StringRef source, const ParserConfig &config)
    : context(config.context), builder(context),
      text(withoutByteOrderMark(source)), lastEnd(text.begin()),
      lastLine(
          FileLineColLoc::get(context, config.fileName, config.firstLine, 1)),
      lastLineStart(text.begin()), lastPlace(text.begin()) {
  resume(text.begin());
}

Location Parser::locationOf(SMLoc loc) {
  const char *place = loc.isValid() ? loc.getPointer() : tok.text.data();
  unsigned line = lastLine.getLine();
  while (place < lastLineStart) {
    StringRef before = text.take_front(lastLineStart - 1 - text.begin());
    lastLineStart = text.begin() + (before.rfind('\n') + 1);
    lastPlace = place;
    --line;
  }
  while (lastPlace < place) {
    const void *lineBreak = std::memchr(lastPlace, '\n', place - lastPlace);
    lastPlace = lineBreak
                    ? lastLineStart = static_cast<const char *>(lineBreak) + 1
                    : place;
    line += lineBreak != nullptr;
  }
  return lastLine = lastLine.at(line, place - lastLineStart + 1);
}

InFlightDiagnostic Parser::expected(const Twine &what) {
  if (is(Token::Invalid)) {
    if (tok.text.contains('"'))
      return error(SMLoc::getFromPointer(tok.text.end()),
                   *tok.text.end() == '\\' ? "unknown escape in string literal"
                                           : "expected '\"' in string literal");
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
      return error("the file is UTF-16; save it as UTF-8");
    if (text.starts_with("ML\xEF"
                         "R"))
      return error(
          "the file is MLIR bytecode, which the thin IR does not read");
    return error(
        llvm::isPrint(tok.text.front())
            ? "unexpected character"
            : "unexpected byte 0x" + llvm::toHex(tok.text) +
                  "; only ASCII is allowed outside strings and comments");
  }
  // What is missing belongs on the line before, if the token starts a new one.
  bool startsLine =
      lastEnd < tok.text.data() && lastEnd != text.begin() &&
      StringRef(lastEnd, tok.text.data() - lastEnd).contains('\n');
  return error(startsLine ? SMLoc::getFromPointer(lastEnd) : tok.getLoc(),
               "expected " + what);
}

bool Parser::reachDepth(unsigned reached) {
  deepest = std::max(deepest, reached);
  if (reached > maxNestingDepth)
    error("nesting is deeper than the limit of ") << maxNestingDepth;
  return reached <= maxNestingDepth;
}

ParseResult Parser::parseList(Delimiter delimiter,
                              function_ref<ParseResult()> parseElement,
                              StringRef hint) {
  struct Brackets {
    Token::Kind open, close;
    StringRef openText, closeText;
  };
  static constexpr Brackets allBrackets[] = {
      {Token::LParen, Token::RParen, "'('", "')'"},
      {Token::LSquare, Token::RSquare, "'['", "']'"},
      {Token::Less, Token::Greater, "'<'", "'>'"},
      {Token::LBrace, Token::RBrace, "'{'", "'}'"}};
  const Brackets *brackets = nullptr;
  if (delimiter != Delimiter::None) {
    brackets = &allBrackets[(static_cast<unsigned>(delimiter) - 1) %
                            std::size(allBrackets)];
    if (delimiter >= Delimiter::OptionalParen && !is(brackets->open))
      return success();
    if (expect(brackets->open, brackets->openText + hint))
      return failure();
    if (consumeIf(brackets->close))
      return success();
  }
  do {
    if (parseElement())
      return failure();
  } while (consumeIf(Token::Comma));
  return brackets ? expect(brackets->close, brackets->closeText + hint)
                  : success();
}

} // namespace tenon::thin::detail

namespace tenon::thin {

template <typename T, typename Fn>
static T parseWhole(StringRef text, Context *context, Fn parse) {
  std::string terminated = text.str();
  detail::Parser parser(terminated, context);
  T result = parse(parser);
  return result && !parser.expect(detail::Token::End, "the end of the text")
             ? result
             : T();
}

Type parseType(StringRef text, Context *context) {
  return parseWhole<Type>(
      text, context, [](detail::Parser &parser) { return parser.parseType(); });
}

Attribute parseAttribute(StringRef text, Context *context) {
  return parseWhole<Attribute>(text, context, [](detail::Parser &parser) {
    return parser.parseAttribute();
  });
}

} // namespace tenon::thin
