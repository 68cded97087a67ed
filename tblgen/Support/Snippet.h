// Works on the C++ snippets that a `.td` holds.

#ifndef TENON_TBLGEN_SUPPORT_SNIPPET_H
#define TENON_TBLGEN_SUPPORT_SNIPPET_H

#include "Support/Text.h"

#include "llvm/ADT/StringMap.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace tenon::tblgen {

/// Whether string literals in a snippet can hold placeholders.
enum class InStrings : bool { Keep, Replace };

/// Replaces ODS placeholders such as `$_self` and `$0`. `$$` gives a dollar
/// sign, and what `vars` lacks stays as it is.
std::string substitute(StringRef code, ArrayRef<Var> vars,
                       InStrings inStrings = InStrings::Replace);

/// The names of the placeholders outside strings and comments.
std::vector<StringRef> placeholdersOf(StringRef code);

/// Whether `test` accepts an identifier that C++ would look up in the current
/// scope: one that is outside strings and comments and follows no `.`, `->`,
/// `::` or `$`.
bool anyUnqualifiedName(StringRef code,
                        llvm::function_ref<bool(StringRef)> test);

/// Whether `code` may refer to the variable `name`.
bool uses(StringRef code, StringRef name);

/// Whether `word` appears in `text` as a whole identifier.
bool mentions(StringRef text, StringRef word);

/// The position of `word` in `text` as a whole identifier, from `from` on.
size_t findWord(StringRef text, StringRef word, size_t from = 0);

/// The length of the string, character literal or comment that starts `code`,
/// or zero.
size_t opaqueLength(StringRef code);
/// The same for TableGen, which also has code blocks.
size_t tableGenLiteralLength(StringRef text);

/// A C++ type without what cannot tell two overloads apart, such as spaces and
/// the namespaces of LLVM and the hosts.
const std::string &canonicalType(StringRef type);

/// The first argument of `type` if that is an instance of the template `name`;
/// else empty.
StringRef templateArgument(StringRef type, StringRef name);

/// `T` for `std::optional<T>`, and any other type as it is.
StringRef unwrapOptional(StringRef type);

/// Maps each method that the body of a class declares to the text after the
/// opening bracket of each of its overloads.
llvm::StringMap<llvm::SmallVector<StringRef, 1>>
declaredMethods(StringRef text);

/// Whether such text has parameters of these types, and this qualifier.
bool signatureMatches(StringRef text, ArrayRef<std::string> types,
                      bool isConst);

std::string replaceAll(StringRef text, StringRef from, StringRef to);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_SUPPORT_SNIPPET_H
