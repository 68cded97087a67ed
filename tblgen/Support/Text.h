// The only ways in which the generator forms C++ text.

#ifndef TENON_TBLGEN_SUPPORT_TEXT_H
#define TENON_TBLGEN_SUPPORT_TEXT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"

#include <optional>
#include <string>
#include <vector>

namespace tenon::tblgen {

using llvm::ArrayRef;
using llvm::StringRef;
using llvm::Twine;

/// A named piece of text. It borrows strings, so it must not outlive the call
/// that it is written in.
class Var {
public:
  Var(StringRef name, StringRef text) : name(name), borrowed(text) {}
  Var(StringRef name, size_t number)
      : name(name), owned(llvm::utostr(number)) {}

  StringRef value() const { return owned.empty() ? borrowed : owned; }

  StringRef name;

private:
  StringRef borrowed;
  std::string owned;
};

const Var *findVar(ArrayRef<Var> vars, StringRef name);

/// Replaces each `${name}` in `pattern` from `vars`, or else from `fallback`.
/// Values are not scanned again, so users' text stays text.
std::string expand(StringRef pattern, ArrayRef<Var> vars,
                   ArrayRef<Var> fallback = {});

template <typename... Pieces>
void append(std::string &text, const Pieces &...pieces) {
  ((text += StringRef(pieces)), ...);
}

template <typename... Pieces>
std::string concat(const Pieces &...pieces) {
  return llvm::join_items("", StringRef(pieces)...);
}

/// Adds to both ends of `text`, which may be long, without a second copy.
std::string enclose(StringRef before, std::string text, StringRef after = {});

/// A C++ string literal that holds exactly `text`.
std::string stringLiteral(StringRef text);

/// `text` as `///` lines, each ending in a line break.
std::string docComment(StringRef text);

/// Whether `name` has the form of an identifier, keyword or not.
bool isIdentifier(StringRef name);
bool isCppKeyword(StringRef name);

/// Whether the headers that generated code needs define `name` as a macro.
bool isCppMacro(StringRef name);

/// Whether IR text can hold `literal` without quotes.
bool isKeyword(StringRef literal);

/// `name` made usable as a C++ identifier.
std::string identifier(StringRef name);

/// `prefix` followed by `snake_name` as `SnakeName`.
std::string accessorName(StringRef prefix, StringRef name);

/// `name` inside `cppNamespace`, which may be empty.
std::string qualify(StringRef cppNamespace, StringRef name);

/// An `if` statement, or just `code` if there is no condition.
std::string branch(StringRef condition, StringRef code,
                   StringRef otherwise = {});

inline StringRef orElse(StringRef text, StringRef fallback) {
  return text.empty() ? fallback : text;
}

/// `type` followed by `name`, which may be empty.
std::string declarator(StringRef type, StringRef name);
void addDeclarator(std::string &text, StringRef type, StringRef name);

/// Strips blank outer lines and the indentation that all lines share.
std::string dedent(StringRef text);

/// Indents each line by two spaces, and ends the last with a line break.
std::string indent(StringRef text);
void addIndented(std::string &result, StringRef text);

/// Joins `format(item)` over a range.
template <typename Range, typename Fn>
std::string joinMapped(const Range &items, StringRef separator, Fn format) {
  std::string text;
  llvm::ListSeparator before(separator);
  for (const auto &item : items) {
    text += StringRef(before);
    text += format(item);
  }
  return text;
}

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_SUPPORT_TEXT_H
