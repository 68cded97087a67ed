#include "Collector.h"

using namespace tenon::availability;

namespace tenon::TENON_HOST {
namespace {

class Checker final : Collector {
public:
  LogicalResult run(Operation *root) {
    collect(root);
    llvm::DenseSet<std::pair<Operation *, const Vocabulary *>> checked;
    for (const TargetScope &scope : scopes)
      if (scope.env &&
          checked.insert({scope.envOwner, scope.vocabulary}).second)
        checkListed(*scope.env, scope.envOwner);
    return failure(hasFailed);
  }

private:
  void found(TargetScope &scope, const Need &need) override {
    // A clause that mixes kinds comes from several queries.
    if (std::exchange(lastOp, need.op) != need.op)
      reported.clear();
    if (llvm::any_of(reported, [&](const Clause &each) {
          return each.entails(need.clause);
        }))
      return;
    reported.push_back(need.clause);
    hasFailed = true;
    InFlightDiagnostic diag = need.op->emitOpError(need.describe());
    if (scope.envOwner)
      diag.attachNote(scope.envOwner->getLoc()) << "the target is set here";
    else
      diag << ", but no op around it has a '"
           << getTargetEnvAttrName(*scope.vocabulary) << "'";
  }

  /// A target must have what its own capabilities and extensions need.
  void checkListed(const TargetEnv &env, Operation *owner) {
    const Vocabulary &vocabulary = env.getVocabulary();
    for (Feature feature : env.getListed()) {
      for (Alternatives clause : vocabulary[feature].needs) {
        if (env.hasAny(clause))
          continue;
        owner->emitOpError()
            << "has a target with " << vocabulary.describe(feature)
            << ", which needs " << vocabulary.describe(clause);
        hasFailed = true;
      }
    }
  }

  Operation *lastOp = nullptr;
  SmallVector<Clause> reported;
};

} // namespace

LogicalResult checkTargetEnv(Operation *root) { return Checker().run(root); }

} // namespace tenon::TENON_HOST
