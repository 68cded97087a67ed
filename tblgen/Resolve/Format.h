// An `assemblyFormat`, parsed and bound to the parts of its op.

#ifndef TENON_TBLGEN_RESOLVE_FORMAT_H
#define TENON_TBLGEN_RESOLVE_FORMAT_H

#include "Model/Op.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace tenon::tblgen {

struct ParameterModel;

struct FormatElement {
  enum Kind : uint8_t {
    Literal,
    /// An empty literal, a space or a line break.
    Whitespace,
    /// C++ in quotes, as an argument of `custom<>`.
    String,
    Variable,
    AttrDict,
    AttrDictWithKeyword,
    PropDict,
    Custom,
    FunctionalType,
    OIList,
    /// One alternative of an `oilist`.
    Clause,
    Operands,
    Results,
    Regions,
    Successors,
    Ref,
    /// The type of its one child.
    Type,
    Group,
    // Only types and attributes have these.
    Params,
    Struct
  };

  bool is(PartKind partKind) const {
    return kind == Variable && part->kind == partKind;
  }
  /// The element of a group that decides whether the group is parsed.
  const FormatElement *firstParsed() const;
  /// Null if the group has none.
  const FormatElement *anchor() const;

  Kind kind;
  /// Its first token in the format string.
  StringRef token;
  /// The text of a literal or string, or the name of a custom directive.
  std::string value = {};
  const PartModel *part = nullptr;
  bool isQualified = false;
  bool isAnchor = false;
  std::vector<FormatElement> children = {};
  std::vector<FormatElement> elseChildren = {};

  // Lookahead for a group that starts like what may follow it.
  std::vector<std::string> ifNext = {};
  std::vector<std::string> unlessNext = {};
  /// The start of later text that nothing tells from this group.
  StringRef confusedWith = {};
  /// Only optional text follows, so the next token may start another op.
  bool mayEnd = false;

  /// What a variable names in the format of a type or attribute.
  const ParameterModel *parameter = nullptr;
};

/// Calls `visit` on each element, parents first, but not inside `ref`.
void walk(ArrayRef<FormatElement> elements,
          llvm::function_ref<void(const FormatElement &)> visit);

/// Where the type of an operand or result comes from.
struct TypeSource {
  enum Kind : uint8_t { Unknown, Written, Buildable, Part };

  Kind kind = Unknown;
  const PartModel *part = nullptr;
  /// C++ that turns the type of `part`, `$_self`, into the wanted one.
  StringRef transform = {};
};

struct FormatModel {
  bool uses(FormatElement::Kind kind) const { return usedKinds & (1U << kind); }
  bool writes(const PartModel &part) const {
    return llvm::is_contained(writtenParts, &part);
  }

  std::vector<FormatElement> elements;
  uint32_t usedKinds = 0;
  std::vector<const PartModel *> writtenParts;
  bool writesAllOperandTypes = false;
  bool writesAllResultTypes = false;
  /// The op's `inferReturnTypes` gives the result types.
  bool infersResults = false;
  std::vector<TypeSource> operandTypes, resultTypes;
};

/// The engine's name for a punctuation literal; empty if it is none.
StringRef punctuationName(StringRef literal);

/// The site of a token of the op's format.
Site formatSite(const OpModel &op, StringRef token);

/// A format string, and what it may name.
struct FormatLanguage {
  using Directive = std::pair<StringRef, FormatElement::Kind>;

  const Record *def;
  StringRef text;
  /// The op, type or attribute, for diagnostics.
  std::string owner;
  ArrayRef<Directive> directives;
  /// What a variable can be, for diagnostics.
  StringRef variableNoun;
  std::vector<StringRef> variables;
  /// Points a variable at what it names, and returns whether there is any.
  llvm::function_ref<bool(FormatElement &)> bind;
};

/// Returns nothing after a syntax error or an unknown name, which it reports.
std::optional<std::vector<FormatElement>>
parseFormat(const FormatLanguage &language, Diagnostics &diags);
std::optional<std::vector<FormatElement>> parseFormat(const OpModel &op,
                                                      Diagnostics &diags);

/// Fills in the lookahead fields of the elements.
void planLookahead(std::vector<FormatElement> &elements);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_RESOLVE_FORMAT_H
