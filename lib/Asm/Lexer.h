// Splits IR text into tokens.

#ifndef TENON_LIB_ASM_LEXER_H
#define TENON_LIB_ASM_LEXER_H

#include "tenon/IR/AsmParser.h"

namespace tenon::thin::detail {

struct Token {
  enum Kind : uint8_t {
    End,
    /// A character that starts no token, or a string without an end.
    Invalid,
    Word,
    AtName,
    CaretName,
    HashName,
    BangName,
    PercentName,
    Integer,
    Float,
    String,
#define TENON_TOKEN_KIND(NAME, TEXT) NAME,
    TENON_FOR_EACH_PUNCTUATION(TENON_TOKEN_KIND)
#undef TENON_TOKEN_KIND
  };

  SMLoc getLoc() const { return SMLoc::getFromPointer(text.begin()); }

  Kind kind;
  StringRef text;
};

/// The token at or after `from`. A null character stands at `end`.
Token lex(const char *from, const char *end);

/// The place after the `>` that closes the `<` at `open`, or null.
const char *findClose(const char *open, const char *end);

/// The value of a string token, with or without an `@` before it.
std::string unescape(StringRef quoted);

/// Whether `text` is one `Word`.
bool isWord(StringRef text);

/// Whether `c` can continue a name such as `%a-1`.
bool isNameChar(char c);

} // namespace tenon::thin::detail

#endif // TENON_LIB_ASM_LEXER_H
