// Works out which types follow from an op's traits.

#include "Resolve/ResolvedOp.h"

#include "Support/Snippet.h"

#include "llvm/ADT/DenseMap.h"

namespace tenon::tblgen {

using PartPredicate = llvm::function_ref<bool(const PartModel &)>;

/// Calls `derive(target, source)` for each type that `relation` gives from a
/// part that `isKnown`. That is the first one, or with `prefersLast` the last
/// that is one value.
static void
applyRelation(const OpModel &op, const TypeRelation &relation,
              PartPredicate isKnown, bool prefersLast,
              llvm::function_ref<void(const PartModel &, TypeSource)> derive) {
  // Types are derived before there is an op whose other parts could be read.
  if (!llvm::all_of(placeholdersOf(relation.transform), [](StringRef name) {
        return llvm::is_contained({"_self", "_ctxt", "_builder"}, name);
      }))
    return;
  ArrayRef<StringRef> sources = relation.names;
  if (!relation.transform.empty())
    sources = sources.take_front();
  const PartModel *source = nullptr;
  for (StringRef name : sources)
    if (const PartModel *part = op.find(name);
        part && isKnown(*part) &&
        (!source || (prefersLast && !(part->isValue() && part->varies()))))
      source = part;
  if (!source)
    return;
  StringRef transform =
      relation.transform == "$_self" ? "" : relation.transform;
  for (StringRef name : relation.names)
    if (const PartModel *target = op.find(name);
        target && target != source && target->isValue())
      derive(*target, {TypeSource::Part, source, transform,
                       !relation.transform.empty()});
}

static std::vector<InferredResult> inferFromFirstOperand(const OpModel &op) {
  std::vector<InferredResult> steps;
  auto operand = llvm::find_if(
      op.operands, [](const PartModel &part) { return !part.varies(); });
  if (operand != op.operands.end())
    for (const PartModel &result : op.results)
      steps.push_back({&result, {TypeSource::Part, &*operand}});
  return steps;
}

/// As in `mlir-tblgen`, `DeclareOpInterfaceMethods` alone does not say so.
static bool infersByHand(const ResolvedOp &op) {
  StringRef method = "inferReturnTypes";
  auto isBareInterface = [](const TraitModel *trait) {
    return trait->is("InferTypeOpInterface::Trait") && !trait->declaresMethods;
  };
  auto isMethod = [&](const auto &added) { return added.name == method; };
  return op.infersTypes() && (llvm::any_of(op.traits, isBareInterface) ||
                              llvm::any_of(op.additions.methods, isMethod) ||
                              mentions(op.extraDefinition, method));
}

std::vector<InferredResult> inferResultTypes(const ResolvedOp &op) {
  const OpModel &model = op.model;
  if (llvm::any_of(model.results, std::mem_fn(&PartModel::varies)))
    return {};
  if (op.hasTrait("SameOperandsAndResultType"))
    return inferFromFirstOperand(model);
  if (infersByHand(op))
    return {};

  std::vector<InferredResult> steps;
  auto isKnown = [&](const PartModel &part) {
    if (part.kind != PartKind::Result)
      return part.kind == PartKind::Operand || part.kind == PartKind::Attr;
    return llvm::any_of(steps, [&](const InferredResult &step) {
      return step.result == &part;
    });
  };
  auto derive = [&](const PartModel &part, TypeSource source) {
    if (!isKnown(part))
      steps.push_back({&part, source});
  };
  for (const PartModel &result : model.results)
    if (!result.type().builderCall.empty())
      derive(result, {TypeSource::Buildable});
  // The choice of source shows while a rewrite has left operands unequal.
  for (size_t before = -1; before != steps.size();) {
    before = steps.size();
    for (const TraitModel *trait : op.traits)
      if (!trait->types.onlyForParsing)
        applyRelation(model, trait->types, isKnown, /*prefersLast=*/true,
                      derive);
  }
  if (steps.size() != model.results.size())
    steps.clear();
  return steps;
}

namespace {
class FormatTypeResolver {
public:
  FormatTypeResolver(const ResolvedOp &op, FormatModel &format)
      : op(op), model(op.model), format(format) {}

  void run() {
    format.operandTypes.resize(model.operands.size());
    format.resultTypes.resize(model.results.size());
    collectWritten(format.elements, /*asType=*/false);
    for (const TraitModel *trait : op.traits)
      applyTrait(*trait);
    for (const auto *values : {&model.operands, &model.results})
      for (const PartModel &value : *values)
        if (sourceOf(value).kind == TypeSource::Unknown && isBuildable(value))
          sourceOf(value).kind = TypeSource::Buildable;
    format.infersResults = infersResults();
    if (format.writesAllOperandTypes)
      format.operandTypes.clear();
    if (format.writesAllResultTypes || format.infersResults)
      format.resultTypes.clear();
  }

private:
  TypeSource &sourceOf(const PartModel &value) {
    return (value.kind == PartKind::Operand ? format.operandTypes
                                            : format.resultTypes)[value.index];
  }

  /// Nothing says how many results a group of variable length has.
  static bool isBuildable(const PartModel &value) {
    return !value.type().builderCall.empty() &&
           (value.kind == PartKind::Operand || !value.varies());
  }

  void collectWritten(ArrayRef<FormatElement> elements, bool asType) {
    for (const FormatElement &element : elements) {
      if (element.kind == FormatElement::Ref)
        continue;
      if (!asType)
        format.usedKinds |= 1U << element.kind;
      if (element.part && !asType)
        format.writtenParts.push_back(element.part);
      else if (element.part && element.part->isValue())
        sourceOf(*element.part).kind = TypeSource::Written;
      format.writesAllOperandTypes |=
          asType && element.kind == FormatElement::Operands;
      format.writesAllResultTypes |=
          asType && element.kind == FormatElement::Results;
      collectWritten(element.children, element.kind == FormatElement::Type);
      collectWritten(element.elseChildren, /*asType=*/false);
    }
  }

  bool isWritten(const PartModel &part) {
    if (part.kind == PartKind::Attr)
      return format.writes(part);
    return part.isValue() && sourceOf(part).kind == TypeSource::Written;
  }

  void derive(const PartModel &value, TypeSource source) {
    // The source's constraint is checked before a transform, without an op.
    if (mentions(source.part->constraint->predicate, "$_op")) {
      if (!source.transform.empty())
        return;
      source.isChecked = false;
    }
    if (sourceOf(value).kind != TypeSource::Written)
      sourceOf(value) = source;
  }

  void applyTrait(const TraitModel &trait) {
    applyRelation(
        model, trait.types,
        [&](const PartModel &part) { return isWritten(part); },
        /*prefersLast=*/false,
        [&](const PartModel &part, TypeSource source) {
          derive(part, source);
        });
    bool withResults = trait.is("SameOperandsAndResultType");
    if (!withResults && !trait.is("SameTypeOperands"))
      return;
    std::vector<const PartModel *> values;
    llvm::append_range(values, llvm::make_pointer_range(model.operands));
    if (withResults)
      llvm::append_range(values, llvm::make_pointer_range(model.results));
    auto written = llvm::find_if(
        values, [&](const PartModel *value) { return isWritten(*value); });
    if (written != values.end())
      for (const PartModel *value : values)
        derive(*value, {TypeSource::Part, *written});
  }

  /// Generated inference is the last resort, and hand-written the first.
  bool infersResults() {
    auto anyIs = [&](TypeSource::Kind kind) {
      return llvm::any_of(format.resultTypes, [&](const TypeSource &source) {
        return source.kind == kind;
      });
    };
    return op.infersTypes() && !model.results.empty() &&
           !format.writesAllResultTypes && !anyIs(TypeSource::Written) &&
           (op.inferredResults.empty() || anyIs(TypeSource::Unknown));
  }

  const ResolvedOp &op;
  const OpModel &model;
  FormatModel &format;
};
} // namespace

void resolveFormatTypes(const ResolvedOp &op, FormatModel &format) {
  FormatTypeResolver(op, format).run();
}

} // namespace tenon::tblgen
