// An op with what hooks added, and all that follows from both.

#ifndef TENON_TBLGEN_RESOLVE_RESOLVEDOP_H
#define TENON_TBLGEN_RESOLVE_RESOLVEDOP_H

#include "Model/Additions.h"
#include "Resolve/Format.h"

namespace tenon::tblgen {

class ModelReader;

struct InferredResult {
  const PartModel *result;
  TypeSource source;
};

struct ResolvedOp {
  /// Finds a trait by its C++ name without the namespace, such as
  /// `IsTerminator` or `InferTypeOpInterface::Trait`.
  bool hasTrait(StringRef name) const;
  bool hasTraitOfClass(StringRef className) const;
  /// Whether C++ from the `.td` or from a hook may give the class this member.
  bool mayDeclare(StringRef member) const;

  /// Whether the class declares the methods that an interface requires.
  bool declaresMethodsOf(const TraitModel &trait) const;

  bool hasOneResult() const {
    return model.results.size() == 1 && !model.results.front().varies();
  }
  bool infersTypes() const { return hasTrait("InferTypeOpInterface::Trait"); }
  bool hasOperandSizes() const { return hasTrait("AttrSizedOperandSegments"); }
  bool hasResultSizes() const { return hasTrait("AttrSizedResultSegments"); }
  /// Whether the op stores any attribute, property or segment sizes.
  bool hasFields() const {
    return !model.attrs.empty() || !model.properties.empty() ||
           hasOperandSizes() || hasResultSizes();
  }
  bool hasProperties() const {
    return hasFields() && model.dialect->usesProperties;
  }
  bool holdsNestedSizes(const PartModel &attr) const;
  unsigned slotOf(const PartModel &attr) const {
    return llvm::find(slots, &attr) - slots.begin();
  }

  const OpModel &model;
  Additions additions;
  /// The op's own, those from hooks, then those that follow from both.
  std::vector<const TraitModel *> traits = {};
  /// The builders from the `.td`, then those from hooks.
  std::vector<BuilderModel> builders = {};
  /// The stored attributes, sorted by name.
  std::vector<const PartModel *> slots = {};
  /// Empty unless the traits give every result's type.
  std::vector<InferredResult> inferredResults = {};
  std::optional<FormatModel> format = {};
  /// With the text that traits bring.
  std::string extraDeclaration = {};
  std::string extraDefinition = {};
};

ResolvedOp resolveOp(const OpModel &model, Additions additions,
                     ModelReader &reader);

/// Adds the builders and the verifier steps of the op's index lists.
void resolveIndexLists(ResolvedOp &op);
/// Turns each variable that names an index list into a directive.
void expandIndexLists(const OpModel &op, std::vector<FormatElement> &elements);
/// C++, in a member of the op, for a list's operands, constants and type.
std::string indexListArguments(const IndexListModel &list);

/// Orders the results so that each comes after those that give its type.
/// Empty if the type of any stays unknown.
std::vector<InferredResult> inferResultTypes(const ResolvedOp &op);

/// Finds where a format's parser gets each operand's and result's type.
void resolveFormatTypes(const ResolvedOp &op, FormatModel &format);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_RESOLVE_RESOLVEDOP_H
