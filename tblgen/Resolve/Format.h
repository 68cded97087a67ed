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
  bool isBranching() const {
    return kind == Group || kind == OIList || kind == Clause;
  }
  /// The part that it writes, or whose type it writes; else null.
  const PartModel *subject() const {
    return kind == Type ? children.front().part : part;
  }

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

  /// Leads from a custom directive back to the `.td`.
  std::string mark = {};

  /// A unit that the text around it stands for.
  bool isSilent = false;
  /// The parser can do without it.
  bool mayLack = false;
  /// Where it is printed at all, it has text.
  bool isSure = false;
  /// It has as many types as there were operands earlier in the text.
  bool isCounted = false;
  /// Only optional text follows, so the next token may start another op.
  bool mayEnd = false;
  // Lookahead for where it, or more of its list, starts like what may follow.
  std::vector<std::string> ifNext = {};
  std::vector<std::string> unlessNext = {};
  /// The start of later text that nothing tells from it.
  StringRef confusedWith = {};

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
  /// Whether the parser checks the constraint of `part` first.
  bool isChecked = false;
};

/// That an op has a part or, without one, any of what an element writes.
struct Condition {
  Condition operator!() const { return {element, part, !holds, asAnchor}; }

  const FormatElement *element;
  const PartModel *part;
  bool holds = true;
  /// An attribute that has its default counts as absent.
  bool asAnchor = false;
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

  /// The text of an op that meets all conditions of one of these would not read
  /// back, so such an op is printed in the generic form.
  std::vector<std::vector<Condition>> misfits;
  /// So many elements start alike that planning the lookahead was given up.
  bool isTooAmbiguous = false;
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

/// Fills in the misfits, and the lookahead fields of the elements.
void planLookahead(const OpModel &op, FormatModel &format);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_RESOLVE_FORMAT_H
