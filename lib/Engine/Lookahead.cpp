// Peeks at IR text, which always ends in a null character.

#include "Internal.h"

#include "tenon/Tokens.h"

namespace tenon::TENON_HOST {

static const char *skipBlanks(const char *text) {
  for (;;) {
    while (llvm::isSpace(*text))
      ++text;
    if (text[0] != '/' || text[1] != '/')
      return text;
    text += std::strcspn(text, "\n");
  }
}

static StringRef wordAt(const char *text) {
  const char *end = text;
  while (isKeywordChar(*end))
    ++end;
  return {text, static_cast<size_t>(end - text)};
}

/// Moves `text` past the start of a token if that matches `pattern`.
static bool consume(const char *&text, StringRef pattern) {
  if (pattern == numberPattern)
    return llvm::isDigit(*text) || (*text == '-' && text[1] != '>');
  if (pattern == typePattern)
    return *text == '!' || isTypeKeyword(wordAt(text));
  if (std::strncmp(text, pattern.data(), pattern.size()) != 0)
    return false;
  text += pattern.size();
  return !isKeywordChar(pattern.back()) || pattern == "..." ||
         !isKeywordChar(*text);
}

bool textStartsWith(SMLoc loc, StringRef tokens) {
  const char *text = loc.getPointer();
  return llvm::all_of(llvm::split(tokens, ' '), [&](StringRef pattern) {
    bool isFirst = pattern.data() == tokens.data();
    text = skipBlanks(text);
    return (isFirst || !textStartsOp(SMLoc::getFromPointer(text))) &&
           consume(text, pattern);
  });
}

/// Matches the `%a, %b:2 =` that starts an op with results.
static bool startsResultList(const char *text) {
  while (*text == '%') {
    ++text;
    while (isKeywordChar(*text) || *text == '-')
      ++text;
    if (*text == ':' && llvm::isDigit(text[1]))
      text += 1 + std::strspn(text + 1, "0123456789");
    text = skipBlanks(text);
    if (*text != ',')
      return *text == '=';
    text = skipBlanks(text + 1);
  }
  return false;
}

/// Matches the `"name"(` that starts an op in generic form.
static bool startsGenericOp(const char *text) {
  if (*text != '"')
    return false;
  text += 1 + std::strcspn(text + 1, "\"\n");
  return *text == '"' && *skipBlanks(text + 1) == '(';
}

/// Matches the `^name:` or `^name(` that starts a block.
static bool startsBlock(const char *text) {
  return *text == '^' && StringRef(":(").contains(*wordAt(text + 1).end());
}

bool textStartsOp(SMLoc loc) {
  // The name of the op being parsed comes earlier, and stops this scan.
  const char *before = loc.getPointer() - 1;
  while (*before == ' ' || *before == '\t')
    --before;
  return *before == '\n' &&
         (startsResultList(loc.getPointer()) ||
          startsGenericOp(loc.getPointer()) || startsBlock(loc.getPointer()));
}

} // namespace tenon::TENON_HOST
