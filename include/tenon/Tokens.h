// The token patterns with which a format looks ahead. The generator chooses
// them, and the engine matches them against IR text.

#ifndef TENON_TOKENS_H
#define TENON_TOKENS_H

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace tenon {

// Any other pattern is a keyword, punctuation, or the sigil that starts a
// token, such as `%`.
inline constexpr llvm::StringLiteral numberPattern = "<number>";
inline constexpr llvm::StringLiteral typePattern = "<type>";

inline bool isKeywordChar(char c) {
  return llvm::isAlnum(c) || c == '_' || c == '$' || c == '.';
}

/// Whether `word` starts a builtin type.
inline bool isTypeKeyword(llvm::StringRef word) {
  llvm::StringRef width = word;
  if (width.consume_front("i") || width.consume_front("si") ||
      width.consume_front("ui"))
    if (!width.empty() && llvm::all_of(width, llvm::isDigit))
      return true;
  static constexpr llvm::StringRef others[] = {
      "bf16",  "complex", "f128", "f16",    "f32",  "f64",   "f80",
      "index", "memref",  "none", "tensor", "tf32", "tuple", "vector"};
  return llvm::is_contained(others, word) || word.starts_with("f4E") ||
         word.starts_with("f6E") || word.starts_with("f8E");
}

} // namespace tenon

#endif // TENON_TOKENS_H
