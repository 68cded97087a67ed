// Peeks at IR text, which always ends in a null character.

#include "Internal.h"

#include "llvm/ADT/StringExtras.h"

namespace tenon::TENON_HOST {

static bool isNameChar(char c) {
  return llvm::isAlnum(c) || c == '_' || c == '$' || c == '.';
}

static const char *skipBlanks(const char *text) {
  for (;;) {
    while (llvm::isSpace(*text))
      ++text;
    if (text[0] != '/' || text[1] != '/')
      return text;
    text += std::strcspn(text, "\n");
  }
}

bool textStartsWith(SMLoc loc, StringRef tokens) {
  const char *text = loc.getPointer();
  for (StringRef token : llvm::split(tokens, ' ')) {
    text = skipBlanks(text);
    if (std::strncmp(text, token.data(), token.size()) != 0)
      return false;
    text += token.size();
    if (isNameChar(token.back()) && isNameChar(*text))
      return false;
  }
  return true;
}

/// Matches the `%a, %b:2 =` that starts an op with results.
static bool startsResultList(const char *text) {
  while (*text == '%') {
    ++text;
    while (isNameChar(*text) || *text == '-')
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

bool textStartsOp(SMLoc loc) {
  // The name of the op being parsed comes earlier, and stops this scan.
  const char *before = loc.getPointer() - 1;
  while (*before == ' ' || *before == '\t')
    --before;
  return *before == '\n' && (startsResultList(loc.getPointer()) ||
                             startsGenericOp(loc.getPointer()));
}

} // namespace tenon::TENON_HOST
