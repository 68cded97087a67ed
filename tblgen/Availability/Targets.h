// Reads and checks what a `.td` says about availability.

#ifndef TENON_TBLGEN_AVAILABILITY_TARGETS_H
#define TENON_TBLGEN_AVAILABILITY_TARGETS_H

#include "tenon/Availability/Requirement.h"
#include "tenon/TableGen/Hook.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/Allocator.h"

#include <deque>
#include <map>

namespace tenon::tblgen {

/// A `TargetEnvAttr`.
struct Target {
  const void *id;
  std::string cppClass;
  availability::Vocabulary vocabulary;
  std::optional<availability::Solver> solver;
};

/// One OR of an `availability` list.
struct Need {
  bool operator==(const Need &) const = default;
  bool mentions(availability::Kind kind) const {
    return availability::Clause(target->vocabulary, alternatives)
        .mentions(kind);
  }

  const Target *target;
  availability::Alternatives alternatives;
};
using Needs = std::vector<Need>;

/// All targets of the input. An enum case does not know its enum, so this is
/// where a requirement finds out whose terms it uses.
class Targets {
public:
  /// Reads them on the first call, which also reports their mistakes.
  static Targets &get(const Definition &any, HookOutput &output);

  bool empty() const { return targets.empty(); }
  const Target &operator[](const Def &attr) const;

  /// The `availability` of `def`, without what every target meets. Reports it
  /// if no target meets the rest.
  const Needs &getNeeds(const Def &def, HookOutput &output);

private:
  struct Place {
    const Target *target;
    availability::Feature feature;
  };
  struct Enumerated {
    Def def;
    availability::Case *entry;
    const Target *target;
  };

  Targets(const Definition &any, HookOutput &output);
  llvm::ArrayRef<availability::Case>
  readCases(const Def &attr, llvm::StringRef field, availability::Kind kind,
            std::vector<Enumerated> &all, HookOutput &output);
  void link(const Enumerated &each, HookOutput &output);
  bool readAlternatives(const Def &owner, const Def &entry,
                        std::vector<Place> &found, HookOutput &output) const;
  Needs read(const Def &def, HookOutput &output);

  std::deque<Target> targets;
  llvm::DenseMap<const void *, Place> places;
  std::map<const void *, Needs> needs;
  llvm::BumpPtrAllocator memory;
};

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_AVAILABILITY_TARGETS_H
