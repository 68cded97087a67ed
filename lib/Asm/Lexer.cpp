#include "Lexer.h"

#include "llvm/ADT/StringExtras.h"

namespace tenon::thin::detail {

static bool isWordStart(char c) { return llvm::isAlpha(c) || c == '_'; }
static bool isWordChar(char c) {
  return llvm::isAlnum(c) || c == '_' || c == '$' || c == '.';
}
bool isNameChar(char c) { return isWordChar(c) || c == '-'; }

bool isWord(StringRef text) {
  return !text.empty() && isWordStart(text.front()) &&
         llvm::all_of(text, isWordChar);
}

template <bool (*Test)(char)>
static const char *skip(const char *text) {
  while (Test(*text))
    ++text;
  return text;
}

static Token token(Token::Kind kind, const char *start, const char *stop) {
  return {kind, StringRef(start, stop - start)};
}

static Token lexNumber(const char *start) {
  if (start[0] == '0' && start[1] == 'x' && llvm::isHexDigit(start[2]))
    return token(Token::Integer, start, skip<llvm::isHexDigit>(start + 2));
  const char *next = skip<llvm::isDigit>(start);
  if (*next != '.')
    return token(Token::Integer, start, next);
  next = skip<llvm::isDigit>(next + 1);
  if (*next == 'e' || *next == 'E') {
    const char *digits = next + 1 + (next[1] == '-' || next[1] == '+');
    if (llvm::isDigit(*digits))
      next = skip<llvm::isDigit>(digits);
  }
  return token(Token::Float, start, next);
}

/// `quote` points to the opening quote.
static Token lexString(Token::Kind kind, const char *start, const char *quote) {
  const char *next = quote + 1;
  for (; *next != '"'; ++next) {
    bool isEscape = *next == '\\';
    if (isEscape && StringRef("\"\\nt").contains(next[1]))
      ++next;
    else if (isEscape ? !llvm::isHexDigit(next[1]) || !llvm::isHexDigit(next[2])
                      : *next == '\n' || !*next)
      return token(Token::Invalid, start, next);
  }
  return token(kind, start, next + 1);
}

static Token lexName(Token::Kind kind, const char *start) {
  const char *stop = llvm::isDigit(start[1]) ? skip<llvm::isDigit>(start + 1)
                                             : skip<isNameChar>(start + 1);
  return token(stop == start + 1 ? Token::Invalid : kind, start, stop);
}

static Token lexSymbol(const char *start) {
  if (start[1] == '"')
    return lexString(Token::AtName, start, start + 1);
  return isWordStart(start[1])
             ? token(Token::AtName, start, skip<isWordChar>(start + 1))
             : token(Token::Invalid, start, start + 1);
}

static Token lexPunctuation(const char *start) {
  // The longer tokens come first in the list, where one starts like another.
#define TENON_MATCH(NAME, TEXT)                                                \
  if (*start == *TEXT && std::strncmp(start, TEXT, sizeof(TEXT) - 1) == 0)     \
    return token(Token::NAME, start, start + sizeof(TEXT) - 1);
  TENON_FOR_EACH_PUNCTUATION(TENON_MATCH)
#undef TENON_MATCH
  return token(Token::Invalid, start, start + 1);
}

Token lex(const char *from, const char *end) {
  for (from = skip<llvm::isSpace>(from); from[0] == '/' && from[1] == '/';
       from = skip<llvm::isSpace>(from))
    from += std::strcspn(from, "\n");
  switch (*from) {
  case '%':
    return lexName(Token::PercentName, from);
  case '^':
    return lexName(Token::CaretName, from);
  case '#':
    return lexName(Token::HashName, from);
  case '!':
    return lexName(Token::BangName, from);
  case '@':
    return lexSymbol(from);
  case '"':
    return lexString(Token::String, from, from);
  default:
    if (isWordStart(*from))
      return token(Token::Word, from, skip<isWordChar>(from));
    if (llvm::isDigit(*from))
      return lexNumber(from);
    return from == end ? token(Token::End, end, end) : lexPunctuation(from);
  }
}

/// The last character of the string that starts at `quote`.
static const char *closingQuote(const char *quote, const char *end) {
  const char *next = quote + 1;
  while (next < end && *next != '"')
    next += *next == '\\' ? 2 : 1;
  return std::min(next, end - 1);
}

const char *findClose(const char *open, const char *end) {
  static constexpr StringRef opening = "<[({", closing = ">])}";
  if (*open != '<')
    return nullptr;
  std::string expected;
  for (const char *next = open; next != end; ++next) {
    if (*next == '"')
      next = closingQuote(next, end);
    else if (next[0] == '-' && next + 1 != end && next[1] == '>')
      ++next;
    else if (opening.contains(*next))
      expected += closing[opening.find(*next)];
    else if (closing.contains(*next) && *next != expected.back())
      return nullptr;
    else if (closing.contains(*next))
      expected.pop_back();
    if (expected.empty())
      return next + 1;
  }
  return nullptr;
}

std::string unescape(StringRef quoted) {
  quoted.consume_front("@");
  if (!quoted.consume_front("\""))
    return quoted.str();
  std::string text;
  for (size_t i = 0; i + 1 < quoted.size(); ++i) {
    if (quoted[i] != '\\') {
      text += quoted[i];
    } else if (char c = quoted[++i]; llvm::isHexDigit(c)) {
      text += static_cast<char>(llvm::hexFromNibbles(c, quoted[++i]));
    } else {
      text += c == 'n' ? '\n' : c == 't' ? '\t' : c;
    }
  }
  return text;
}

} // namespace tenon::thin::detail
