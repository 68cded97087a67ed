// What the generated parsers of types and attributes share. It needs no library
// and names no host.

#ifndef TENON_ENGINE_PARAMETERS_H
#define TENON_ENGINE_PARAMETERS_H

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/LogicalResult.h"
#include "llvm/Support/SMLoc.h"

#include <cstring>

namespace tenon::parameters {

/// The first token of `text`, which ends in a null as source buffers do. Of a
/// string it is only the quote.
inline llvm::StringRef peekToken(const char *text) {
  for (text += std::strspn(text, " \t\r\n"); text[0] == '/' && text[1] == '/';
       text += std::strspn(text, " \t\r\n"))
    text += std::strcspn(text, "\r\n");
  size_t size = text[0] == '-' && text[1] == '>' ? 2 : text[0] != 0;
  if (llvm::isAlnum(*text) || *text == '_' || *text == '.')
    while (llvm::isAlnum(text[size]) ||
           llvm::StringRef("_$.").contains(text[size]))
      ++size;
  return {text, size};
}

/// `expected` is a token, or one of the classes that start with `%`.
inline bool tokenIs(llvm::StringRef token, llvm::StringRef expected) {
  if (expected == "%end")
    return token.empty() || llvm::StringRef(">)]},:=%^").contains(token);
  if (token.empty())
    return false;
  if (expected == "%int")
    return llvm::isDigit(token.front()) || token == "-";
  if (expected == "%bool")
    return token == "true" || token == "false";
  if (expected == "%word")
    return llvm::isAlpha(token.front()) || token.front() == '_';
  return token == (expected == "%string" ? "\"" : expected);
}

/// Whether the text at `loc` matches one of `patterns`, each a list of tokens
/// separated by spaces.
inline bool nextIs(llvm::SMLoc loc,
                   std::initializer_list<llvm::StringRef> patterns) {
  return llvm::any_of(patterns, [&](llvm::StringRef pattern) {
    llvm::StringRef token(loc.getPointer(), 0);
    return llvm::all_of(llvm::split(pattern, ' '), [&](llvm::StringRef each) {
      token = peekToken(token.end());
      return tokenIs(token, each);
    });
  });
}

/// Parses items for as long as `hasMore` consumes a separator.
template <typename List, typename ItemParser, typename Parser, typename Fn>
llvm::FailureOr<List> parseItems(Parser &parser, Fn hasMore) {
  List list;
  do {
    auto item = ItemParser::parse(parser);
    if (llvm::failed(item))
      return llvm::failure();
    list.push_back(std::move(*item));
  } while (hasMore());
  return list;
}

/// What a `custom` directive writes a parameter to.
template <typename T>
decltype(auto) outputFor(llvm::FailureOr<T> &result) {
  if constexpr (std::is_default_constructible_v<T>)
    return result.emplace();
  else
    return result;
}

} // namespace tenon::parameters

#endif // TENON_ENGINE_PARAMETERS_H
