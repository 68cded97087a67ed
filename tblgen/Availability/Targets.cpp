#include "Availability/Targets.h"

#include "llvm/ADT/StringExtras.h"

using namespace tenon::availability;
using llvm::ArrayRef;
using llvm::StringRef;

namespace tenon::tblgen {

static std::string nameOf(const Def &def) {
  return ("'" +
          (def.isA("EnumCase") ? def.getString("symbol") : def.getDefName()) +
          "'")
      .str();
}

Targets &Targets::get(const Definition &any, HookOutput &output) {
  static Targets all(any, output);
  return all;
}

const Target &Targets::operator[](const Def &attr) const {
  return *llvm::find_if(
      targets, [&](const Target &each) { return each.id == attr.getId(); });
}

ArrayRef<Case> Targets::readCases(const Def &attr, StringRef field, Kind kind,
                                  std::vector<Enumerated> &all,
                                  HookOutput &output) {
  Def info = attr.getDef(field);
  std::vector<Def> defs = info.getDefs("enumerants");
  if (info.isA("BitEnumBase") || defs.size() > UINT16_MAX) {
    output.emitError(
        attr, "the " + field +
                  " of a target must be a plain enum of at most 65535 cases");
    return {};
  }
  if (kind == Kind::MinVersion && defs.empty())
    output.emitError(attr, "a target needs at least one version");
  llvm::sort(defs, [](const Def &a, const Def &b) {
    return a.getInt("value") < b.getInt("value");
  });
  Case *cases = memory.Allocate<Case>(defs.size());
  for (auto [index, def] : llvm::enumerate(defs)) {
    new (cases + index) Case{def.getString("str"),
                             static_cast<uint64_t>(def.getInt("value")),
                             {},
                             {}};
    Place place = {&targets.back(), {kind, static_cast<uint16_t>(index)}};
    if (places.try_emplace(def.getId(), place).second)
      all.push_back({def, cases + index, place.target});
    else
      output.emitError(attr,
                       "case " + nameOf(def) + " is in two enums of targets");
  }
  return {cases, defs.size()};
}

/// Fills in what a capability or an extension needs and implies.
void Targets::link(const Enumerated &each, HookOutput &output) {
  Kind kind = places.at(each.def.getId()).feature.kind;
  std::vector<Alternatives> clauses;
  for (const Need &need : read(each.def, output)) {
    if (kind == Kind::MinVersion)
      return output.emitError(each.def, "version " + nameOf(each.def) +
                                            " cannot have a requirement");
    if (need.target != each.target)
      return output.emitError(each.def,
                              nameOf(each.def) +
                                  " cannot need a feature of another dialect");
    clauses.push_back(need.alternatives);
  }
  each.entry->needs = ArrayRef(clauses).copy(memory);

  if (!each.def.isA("Implies"))
    return;
  ArrayRef<Case> capabilities = each.target->vocabulary.capabilities;
  std::vector<Feature> implied;
  for (StringRef name : each.def.getStrings("implies")) {
    const Case *found = llvm::find_if(
        capabilities, [&](const Case &other) { return other.name == name; });
    if (kind != Kind::Capability)
      return output.emitError(
          each.def,
          nameOf(each.def) + " is not a capability, so it cannot imply one");
    if (found == capabilities.end())
      return output.emitError(
          each.def, nameOf(each.def) + " implies '" + name +
                        "', which is not a capability of its dialect");
    implied.push_back(
        {kind, static_cast<uint16_t>(found - capabilities.begin())});
  }
  each.entry->implies = ArrayRef(implied).copy(memory);
}

/// The capabilities along some cycle of implications, with the first one again
/// at the end. Empty if there is none.
static std::vector<StringRef> findCycle(ArrayRef<Case> capabilities) {
  enum State : uint8_t { New, OnPath, Done };
  std::vector<State> states(capabilities.size(), New);
  // Each capability on the path, and how many of its implications are seen.
  std::vector<std::pair<size_t, size_t>> path;
  for (size_t root = 0; root < capabilities.size(); ++root) {
    for (path = {{root, 0}}; !path.empty();) {
      auto [index, seen] = path.back();
      bool isFinished = seen == capabilities[index].implies.size();
      states[index] = isFinished ? Done : OnPath;
      if (isFinished) {
        path.pop_back();
        continue;
      }
      size_t next = capabilities[index].implies[path.back().second++].index;
      if (states[next] == New)
        path.emplace_back(next, 0);
      if (states[next] != OnPath)
        continue;
      std::vector<StringRef> cycle;
      for (size_t step : llvm::make_first_range(path))
        if (step == next || !cycle.empty())
          cycle.push_back(capabilities[step].name);
      cycle.push_back(cycle.front());
      return cycle;
    }
  }
  return {};
}

Targets::Targets(const Definition &any, HookOutput &output) {
  std::vector<Def> attrs = any.getAllDefs("TargetEnvAttr");
  std::vector<Enumerated> all;
  for (const Def &attr : attrs) {
    Def dialect = attr.getDef("dialect");
    Target &target = targets.emplace_back();
    target.id = attr.getId();
    target.cppClass = (dialect.getString("cppNamespace") +
                       "::" + attr.getString("cppClassName"))
                          .str();
    target.vocabulary = {
        dialect.getString("name"),
        readCases(attr, "versions", Kind::MinVersion, all, output),
        readCases(attr, "capabilities", Kind::Capability, all, output),
        readCases(attr, "extensions", Kind::Extension, all, output)};
  }
  for (const Enumerated &each : all)
    link(each, output);
  for (auto [attr, target] : llvm::zip_equal(attrs, targets)) {
    std::vector<StringRef> cycle = findCycle(target.vocabulary.capabilities);
    if (!cycle.empty())
      output.emitError(attr.getDef("capabilities"),
                       "capabilities imply each other in a cycle: " +
                           llvm::join(cycle, " -> "));
    target.solver.emplace(target.vocabulary);
  }
  for (const Enumerated &each : all)
    getNeeds(each.def, output);
}

/// Appends the features of which `entry` needs one. Returns false after an
/// error.
bool Targets::readAlternatives(const Def &owner, const Def &entry,
                               std::vector<Place> &found,
                               HookOutput &output) const {
  if (entry.isA("AnyOf"))
    return llvm::all_of(entry.getDefs("alternatives"), [&](const Def &each) {
      return readAlternatives(owner, each, found, output);
    });
  Kind kind = entry.isA("Capability")  ? Kind::Capability
              : entry.isA("Extension") ? Kind::Extension
                                       : Kind::MinVersion;
  for (const Def &each : entry.getDefs("cases")) {
    auto place = places.find(each.getId());
    if (place == places.end() || place->second.feature.kind != kind) {
      const char *noun = kind == Kind::Capability  ? "capabilities"
                         : kind == Kind::Extension ? "extensions"
                                                   : "versions";
      output.emitError(owner, nameOf(owner) + " needs " + nameOf(each) +
                                  ", which is not among the " + noun +
                                  " of any TargetEnvAttr");
      return false;
    }
    found.push_back(place->second);
    if (entry.isA("MaxVersion"))
      found.back().feature.kind = Kind::MaxVersion;
  }
  return true;
}

/// Sorts `features`, and drops each that another one makes needless.
static std::vector<Feature> normalize(ArrayRef<Feature> features) {
  std::vector<Feature> kept;
  for (Feature each : features) {
    if (entails(each, kept))
      continue;
    llvm::erase_if(kept, [&](Feature other) { return entails(other, each); });
    kept.push_back(each);
  }
  llvm::sort(kept);
  return kept;
}

static bool isTrivial(const Vocabulary &vocabulary, Alternatives alternatives) {
  size_t firstAllowed = vocabulary.versions.size(), firstRefused = 0;
  for (Feature each : alternatives) {
    if (each.kind == Kind::MinVersion)
      firstAllowed = each.index;
    else if (each.kind == Kind::MaxVersion)
      firstRefused = each.index + 1;
  }
  return firstRefused >= firstAllowed;
}

Needs Targets::read(const Def &def, HookOutput &output) {
  Needs result;
  if (!def.isA("HasAvailability"))
    return result;
  for (const Def &entry : def.getDefs("availability")) {
    std::vector<Place> found;
    if (!readAlternatives(def, entry, found, output))
      continue;
    if (found.empty()) {
      if (entry.isA("AnyOf"))
        output.emitError(def, "no target can meet the requirement of " +
                                  nameOf(def) + ": an AnyOf is empty");
      continue;
    }
    const Target *target = found.front().target;
    std::vector<Feature> features;
    for (const Place &each : found)
      if (each.target == target)
        features.push_back(each.feature);
    if (features.size() != found.size())
      output.emitError(
          def, nameOf(def) +
                   " offers a choice between the features of two dialects");
    else if (features = normalize(features);
             !isTrivial(target->vocabulary, features))
      result.push_back({target, ArrayRef(features).copy(memory)});
  }
  return result;
}

static void checkPossible(const Def &def, const Needs &needs,
                          const Target &target, HookOutput &output) {
  std::vector<Alternatives> clauses;
  for (const Need &need : needs)
    if (need.target == &target)
      clauses.push_back(need.alternatives);
  std::vector<std::string> texts;
  llvm::SmallVector<size_t> conflict = target.solver->findConflict(clauses);
  for (size_t index : llvm::reverse(conflict))
    texts.push_back(target.vocabulary.describe(clauses[index]));
  if (!texts.empty())
    output.emitError(def, "no target can meet the requirement of " +
                              nameOf(def) + ": " + llvm::join(texts, "; and "));
}

const Needs &Targets::getNeeds(const Def &def, HookOutput &output) {
  auto [entry, isNew] = needs.try_emplace(def.getId());
  if (isNew) {
    entry->second = read(def, output);
    for (const Target &target : targets)
      checkPossible(def, entry->second, target, output);
  }
  return entry->second;
}

} // namespace tenon::tblgen
