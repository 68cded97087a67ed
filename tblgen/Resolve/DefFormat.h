// The `assemblyFormat` of a type or attribute.

#ifndef TENON_TBLGEN_RESOLVE_DEFFORMAT_H
#define TENON_TBLGEN_RESOLVE_DEFFORMAT_H

#include "Model/Def.h"
#include "Resolve/Format.h"

#include "llvm/ADT/DenseMap.h"

namespace tenon::tblgen {

/// What the coming text must be for the parser to take some optional part. Each
/// entry is a pattern for `nextIs` in `tenon/Engine/Parameters.h`.
struct Lookahead {
  /// One of these must match, if there are any.
  std::vector<std::string> ifNext;
  std::vector<std::string> unlessNext;
};

/// The decisions that the parser makes at one element.
struct Choices {
  /// Whether the element is there at all.
  Lookahead enter;
  /// Whether a comma leads to a further item of an array.
  Lookahead repeat;
  /// Whether a comma leads to a further member of `params` or `struct`.
  Lookahead next;
};

struct DefFormat {
  /// `params` has its parameters as children.
  std::vector<FormatElement> elements;
  llvm::DenseMap<const FormatElement *, Choices> choices;
};

Site formatSite(const DefModel &model, StringRef token);

/// Returns nothing after a syntax error or an unknown name, which it reports.
std::optional<std::vector<FormatElement>> parseFormat(const DefModel &model,
                                                      Diagnostics &diags);

/// The parameters that `element` parses.
std::vector<const ParameterModel *> parametersOf(const FormatElement &element);

/// Whether `element` prints nothing when its parameters have their defaults.
bool isOmissible(const FormatElement &element);

/// The item type of a parameter that is written as a bare list; else empty.
StringRef itemTypeOf(const ParameterModel &parameter);

/// Whether a parameter is a plain string.
bool isText(const ParameterModel &parameter);

/// Fills in the choices of a sound format, and reports text that would not read
/// back.
void planLookahead(const DefModel &model, DefFormat &format,
                   Diagnostics &diags);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_RESOLVE_DEFFORMAT_H
