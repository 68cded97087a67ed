#include "Collector.h"

using namespace tenon::availability;

namespace tenon::TENON_HOST {

/// The version that a conflict is about may come from a capability.
static void noteIndirectNeeds(const Need &need, InFlightDiagnostic &diag) {
  const Vocabulary &vocabulary = need.clause.getVocabulary();
  for (Feature feature : need.clause.getAlternatives())
    for (Alternatives clause : vocabulary[feature].needs)
      diag.attachNote(need.op->getLoc())
          << vocabulary.describe(feature) << " needs "
          << vocabulary.describe(clause);
}

static void reportConflict(const TargetScope &scope, ArrayRef<Need> needs,
                           ArrayRef<size_t> conflict) {
  const Need &first = needs[conflict.front()];
  InFlightDiagnostic diag = first.op->emitOpError(first.describe());
  if (conflict.size() > 1)
    diag << ", which conflicts with another requirement";
  noteIndirectNeeds(first, diag);
  for (size_t index : conflict.drop_front()) {
    const Need &other = needs[index];
    diag.attachNote(other.op->getLoc())
        << "'" << other.op->getName() << "' " << other.describe();
    noteIndirectNeeds(other, diag);
  }
  if (scope.envOwner)
    diag.attachNote(scope.envOwner->getLoc())
        << "the target that is set here is the limit";
}

namespace {

class Deducer final : Collector {
public:
  LogicalResult run(Operation *root) {
    wantsAll = true;
    collect(root);
    SmallVector<std::pair<const TargetScope *, Attribute>> deduced;
    for (const TargetScope &scope : scopes)
      if (scope.isUsed)
        deduced.emplace_back(&scope, solve(scope));
    if (hasFailed)
      return failure();
    for (auto [scope, attr] : deduced)
      scope->op->setDiscardableAttr(getTargetEnvAttrName(*scope->vocabulary),
                                    attr);
    return success();
  }

private:
  void found(TargetScope &scope, const Need &need) override {
    if (known.insert({&scope, need.clause.getAlternatives().data()}).second)
      needsByScope[&scope].push_back(need);
  }

  Attribute solve(const TargetScope &scope) {
    ArrayRef<Need> needs = needsByScope[&scope];
    SmallVector<Alternatives> clauses;
    for (const Need &need : needs)
      clauses.push_back(need.clause.getAlternatives());
    Solver solver(*scope.vocabulary, scope.env ? &*scope.env : nullptr);
    if (std::optional<TargetEnv> env = solver.findSmallest(clauses))
      return scope.dialect->getAttr(*env);
    reportConflict(scope, needs, solver.findConflict(clauses));
    hasFailed = true;
    return {};
  }

  llvm::DenseSet<std::pair<const TargetScope *, const Feature *>> known;
  /// The first user of each clause.
  llvm::DenseMap<const TargetScope *, std::vector<Need>> needsByScope;
};

} // namespace

LogicalResult deduceTargetEnv(Operation *root) { return Deducer().run(root); }

} // namespace tenon::TENON_HOST
