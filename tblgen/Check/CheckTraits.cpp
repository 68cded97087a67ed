// Checks that an op's traits fit it, and each other.

#include "Check/Check.h"

#include "Model/Fields.h"

namespace tenon::tblgen {

/// Whether `parts` are exactly that many single ones.
static bool areFixed(ArrayRef<PartModel> parts, size_t count) {
  return parts.size() == count &&
         llvm::none_of(parts, std::mem_fn(&PartModel::varies));
}

/// What `trait` asks of an op and `op` lacks; else empty.
static StringRef unmetNeed(const TraitModel &trait, const ResolvedOp &op) {
  const OpModel &model = op.model;
  bool isInvolution = trait.is("IsInvolution");
  if ((trait.is("ConstantLike") || trait.is("IsIdempotent") || isInvolution) &&
      !op.hasOneResult())
    return "one result";
  if (trait.is("ConstantLike") && !model.operands.empty())
    return "no operands";
  if (isInvolution && !areFixed(model.operands, 1))
    return "one operand";
  if (trait.is("IsIdempotent") && !areFixed(model.operands, 1) &&
      !areFixed(model.operands, 2))
    return "one or two operands";
  if (trait.is("SameOperandsAndResultType") &&
      (model.operands.empty() || model.results.empty()))
    return "an operand and a result";
  if (trait.is("ReturnLike") &&
      !(model.results.empty() && model.successors.empty()))
    return "no results or successors";
  if ((trait.is("AffineScope") || trait.is("AutomaticAllocationScope") ||
       trait.is("SymbolTable")) &&
      model.regions.empty())
    return "a region";
  if ((trait.is("IsIdempotent") || isInvolution) && !trait.isPlain &&
      !op.hasTrait("SameOperandsAndResultType"))
    return "the trait SameOperandsAndResultType";
  return {};
}

static bool hasType(const PartModel &part) {
  if (part.kind != PartKind::Attr)
    return part.isValue();
  // The getter of an attribute that has a plain value gives just that.
  return !part.attr().buildsFromValue();
}

namespace {
struct TraitChecker {
  void error(StringRef word, const Twine &message) const {
    diags.error({op.model.def, "traits", word},
                op.model.describe() + " " + message);
  }

  void check(const TraitModel &trait,
             ArrayRef<const TraitModel *> earlier) const {
    StringRef name = displayName(trait.def);
    if (trait.def->isSubClassOf("AttrInterface") ||
        trait.def->isSubClassOf("TypeInterface"))
      error(name,
            "cannot implement '" + name + "', which is not an op interface");
    for (const TraitModel *needed : trait.dependencies)
      if (!containsTrait(earlier, *needed))
        error(name, "must list the trait " + displayName(needed->def) +
                        " before " + name);
    if (StringRef need = unmetNeed(trait, op); !need.empty())
      error(name, "must have " + need + " for the trait " + name);
    for (StringRef method : trait.unknownOverrides)
      reportOverride(trait, method);
    if (trait.types.transform.empty())
      checkSameTypes(trait.types.names);
  }

  /// MLIR's own dialects name methods that are long gone, so only a likely
  /// misspelling is an error.
  void reportOverride(const TraitModel &trait, StringRef method) const {
    Site site(op.model.def, "traits", method);
    std::string message = concat(
        op.model.describe(), " overrides '", method, "', which the interface ",
        stringField(trait.def, "cppInterfaceName"), " lacks");
    if (closestName(method, trait.inheritedMethods).empty())
      return diags.warning(site, message);
    diags.error(site, message);
    diags.suggest(site, trait.inheritedMethods);
  }

  void checkSameTypes(ArrayRef<StringRef> names) const {
    const PartModel *first = nullptr;
    for (StringRef name : names) {
      const PartModel *part = op.model.find(name);
      if (!part)
        continue;
      if (!hasType(*part))
        error(name, "cannot match the type of the " + nounOf(part->kind) +
                        " '" + name +
                        "', whose getter gives nothing with a type");
      else if (!first)
        first = part;
      else if (part->isList() != first->isList())
        error(name, "cannot match the types of '" + first->name + "' and '" +
                        name + "', since only one of them is a list");
    }
  }

  const ResolvedOp &op;
  Diagnostics &diags;
};
} // namespace

void checkTraits(const ResolvedOp &op, Diagnostics &diags) {
  for (auto [index, trait] : llvm::enumerate(op.traits))
    TraitChecker{op, diags}.check(*trait,
                                  ArrayRef(op.traits).take_front(index));
}

} // namespace tenon::tblgen
