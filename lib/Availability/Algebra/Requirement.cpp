#include "tenon/Availability/Requirement.h"

namespace tenon::availability {

static bool entails(Feature strong, Feature weak) {
  if (strong.kind != weak.kind)
    return false;
  if (strong.kind == Kind::MinVersion)
    return strong.index >= weak.index;
  return strong.kind == Kind::MaxVersion ? strong.index <= weak.index
                                         : strong.index == weak.index;
}

bool entails(Alternatives strong, Alternatives weak) {
  return llvm::all_of(strong, [&](Feature each) {
    return llvm::any_of(weak,
                        [&](Feature other) { return entails(each, other); });
  });
}

std::string Vocabulary::describe(Alternatives alternatives) const {
  static constexpr const char *before[] = {"version ", "version ",
                                           "capability ", "extension "};
  static constexpr const char *after[] = {" or later", " or earlier", "", ""};
  std::string text;
  std::optional<Kind> previous;
  for (Feature each : alternatives) {
    auto kind = static_cast<unsigned>(each.kind);
    if (previous)
      text += previous == each.kind ? " or " : ", or ";
    if (previous != each.kind)
      text += before[kind];
    text += (*this)[each].name.str() + after[kind];
    previous = each.kind;
  }
  return text;
}

void Requirement::merge(const Clause &clause) {
  if (llvm::any_of(*this,
                   [&](const Clause &each) { return each.entails(clause); }))
    return;
  count =
      std::remove_if(clauses, clauses + count,
                     [&](const Clause &each) { return clause.entails(each); }) -
      clauses;
  if (count == kMaxClauses)
    llvm::reportFatalUsageError("a requirement has too many clauses");
  clauses[count++] = clause;
}

TargetEnv::TargetEnv(const Vocabulary &vocabulary, unsigned version,
                     llvm::ArrayRef<Feature> features)
    : vocabulary(&vocabulary), version(version), listed(features),
      present(2 * std::max(vocabulary.capabilities.size(),
                           vocabulary.extensions.size())) {
  llvm::sort(listed);
  listed.erase(llvm::unique(listed), listed.end());
  llvm::SmallVector<Feature> pending = listed;
  while (!pending.empty()) {
    Feature feature = pending.pop_back_val();
    if (has(feature))
      continue;
    present.set(bitOf(feature));
    llvm::append_range(pending, vocabulary[feature].implies);
  }
}

} // namespace tenon::availability
