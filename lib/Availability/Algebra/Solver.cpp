// No clause forbids a capability or an extension. So at each version there is
// one widest target, and clauses can be met there exactly if it meets them.

#include "tenon/Availability/Requirement.h"

#include "llvm/ADT/Sequence.h"

using llvm::ArrayRef;
using llvm::SmallVector;

namespace tenon::availability {

static TargetEnv withFeatures(const TargetEnv &env,
                              ArrayRef<Feature> features) {
  return {env.getVocabulary(), env.getVersion().index, features};
}

static bool canList(const TargetEnv &env, Feature feature) {
  return env.hasAll(env.getVocabulary()[feature].needs);
}

/// Takes features away until the rest have what they need.
static TargetEnv narrow(TargetEnv env) {
  while (true) {
    SmallVector<Feature> kept(env.getListed());
    llvm::erase_if(kept, [&](Feature each) { return !canList(env, each); });
    if (kept.size() == env.getListed().size())
      return env;
    env = withFeatures(env, kept);
  }
}

Solver::Solver(const Vocabulary &vocabulary, const TargetEnv *limit) {
  SmallVector<Feature> all;
  for (Kind kind : {Kind::Capability, Kind::Extension})
    for (uint16_t index : llvm::seq(vocabulary.getCases(kind).size()))
      if (!limit || limit->has({kind, index}))
        all.push_back({kind, index});
  size_t count =
      limit ? limit->getVersion().index + 1 : vocabulary.versions.size();
  for (unsigned version : llvm::seq(count))
    widest.push_back(narrow({vocabulary, version, all}));
}

SmallVector<size_t> Solver::findConflict(ArrayRef<Alternatives> clauses) const {
  SmallVector<llvm::BitVector> versions;
  for (Alternatives clause : clauses) {
    llvm::BitVector &possible = versions.emplace_back();
    for (const TargetEnv &env : widest)
      possible.push_back(env.hasAny(clause));
  }
  // Each round finds the first clause at which those before it, together with
  // the conflict so far, leave no version. That one is indispensable.
  SmallVector<size_t> conflict;
  for (llvm::BitVector left(widest.size(), true); left.any();) {
    llvm::BitVector rest = left;
    size_t index = 0;
    while (index < clauses.size() && (rest &= versions[index]).any())
      ++index;
    if (index == clauses.size())
      break;
    conflict.push_back(index);
    left &= versions[index];
  }
  return conflict;
}

namespace {

/// A depth-first search for few features. Finding the fewest is NP-hard, so it
/// settles for the best so far after a number of steps.
class Search {
public:
  Search(const TargetEnv &widest, ArrayRef<Alternatives> clauses)
      : widest(widest), clauses(clauses) {
    extend();
  }

  std::optional<TargetEnv> best;

private:
  /// The features that would meet `clause`: its own, or else those that imply
  /// one of them.
  SmallVector<Feature> candidatesFor(Alternatives clause) const {
    SmallVector<Feature> found;
    llvm::copy_if(clause, std::back_inserter(found), [&](Feature each) {
      return llvm::binary_search(widest.getListed(), each);
    });
    if (found.empty())
      llvm::copy_if(widest.getListed(), std::back_inserter(found),
                    [&](Feature each) {
                      return withFeatures(widest, each).hasAny(clause);
                    });
    return found;
  }

  /// Among the clauses that `env` does not meet, the one with least choice.
  std::optional<Alternatives> findOpen(const TargetEnv &env) const {
    std::optional<Alternatives> open;
    auto consider = [&](ArrayRef<Alternatives> some) {
      for (Alternatives each : some)
        if ((!open || each.size() < open->size()) && !env.hasAny(each))
          open = each;
    };
    consider(clauses);
    for (Feature feature : env.getListed())
      consider(env.getVocabulary()[feature].needs);
    return open;
  }

  TargetEnv dropNeedless(TargetEnv env) const {
    for (size_t index = 0; index < env.getListed().size();) {
      SmallVector<Feature> fewer(env.getListed());
      fewer.erase(fewer.begin() + index++);
      if (TargetEnv smaller = withFeatures(env, fewer); !findOpen(smaller)) {
        env = std::move(smaller);
        index = 0;
      }
    }
    return env;
  }

  void extend() {
    TargetEnv env = withFeatures(widest, chosen);
    std::optional<Alternatives> open = findOpen(env);
    if (!open)
      return keepIfBest(dropNeedless(env));
    for (Feature feature : candidatesFor(*open)) {
      if (best && (chosen.size() >= bestDepth || ++steps > kMaxSteps))
        return;
      chosen.push_back(feature);
      extend();
      chosen.pop_back();
    }
  }

  void keepIfBest(const TargetEnv &env) {
    if (best && env.getListed().size() >= best->getListed().size())
      return;
    best = env;
    bestDepth = chosen.size();
  }

  static constexpr unsigned kMaxSteps = 2000;

  const TargetEnv &widest;
  ArrayRef<Alternatives> clauses;
  SmallVector<Feature> chosen;
  size_t bestDepth = 0;
  unsigned steps = 0;
};

} // namespace

std::optional<TargetEnv>
Solver::findSmallest(ArrayRef<Alternatives> clauses) const {
  for (const TargetEnv &env : widest)
    if (env.hasAll(clauses))
      return Search(env, clauses).best;
  return std::nullopt;
}

} // namespace tenon::availability
