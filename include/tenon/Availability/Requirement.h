// Requirements, and the targets that meet them. Nothing here depends on an IR.
// See docs/availability.md.

#ifndef TENON_AVAILABILITY_REQUIREMENT_H
#define TENON_AVAILABILITY_REQUIREMENT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>

namespace tenon::availability {

enum class Kind : uint8_t { MinVersion, MaxVersion, Capability, Extension };

/// One thing that a target has or lacks.
struct Feature {
  bool isVersion() const { return kind <= Kind::MaxVersion; }
  bool operator==(Feature other) const {
    return kind == other.kind && index == other.index;
  }
  bool operator<(Feature other) const {
    return std::pair(kind, index) < std::pair(other.kind, other.index);
  }

  Kind kind;
  /// The position of its case in the vocabulary.
  uint16_t index;
};

/// Features of which any one will do, in ascending order.
using Alternatives = llvm::ArrayRef<Feature>;

/// Whether every target that has one of `strong` has one of `weak`, leaving
/// aside what capabilities imply.
bool entails(Alternatives strong, Alternatives weak);

/// A version, capability or extension.
struct Case {
  llvm::StringRef name;
  uint64_t value;
  /// What a target that lists it must have too.
  llvm::ArrayRef<Alternatives> needs;
  llvm::ArrayRef<Feature> implies;
};

/// The three enums in which a dialect describes its targets, each in the order
/// of its values.
struct Vocabulary {
  llvm::ArrayRef<Case> getCases(Kind kind) const {
    return kind == Kind::Capability  ? capabilities
           : kind == Kind::Extension ? extensions
                                     : versions;
  }
  const Case &operator[](Feature feature) const {
    return getCases(feature.kind)[feature.index];
  }

  template <typename EnumT>
  EnumT getValue(Feature feature) const {
    return static_cast<EnumT>((*this)[feature].value);
  }
  template <typename EnumT>
  Feature getFeature(Kind kind, EnumT value) const {
    llvm::ArrayRef<Case> cases = getCases(kind);
    const Case *found = llvm::find_if(cases, [&](const Case &each) {
      return static_cast<EnumT>(each.value) == value;
    });
    assert(found != cases.end() && "the enum has no such case");
    return {kind, static_cast<uint16_t>(found - cases.begin())};
  }

  /// Such as "version v2 or later, or extension Wide".
  std::string describe(Alternatives alternatives) const;

  llvm::StringRef dialect;
  llvm::ArrayRef<Case> versions, capabilities, extensions;
};

/// One OR of a requirement. It points to constants.
class Clause {
public:
  Clause() = default;
  Clause(const Vocabulary &vocabulary, Alternatives alternatives,
         const char *enumCase = nullptr)
      : enumCase(enumCase), source(nullptr), vocabulary(&vocabulary),
        features(alternatives.data()), size(alternatives.size()) {}

  Clause withSource(const char *name) const {
    Clause copy(*vocabulary, getAlternatives(), enumCase);
    copy.source = name;
    return copy;
  }

  const Vocabulary &getVocabulary() const { return *vocabulary; }
  Alternatives getAlternatives() const { return {features, size}; }
  bool mentions(Kind kind) const {
    return llvm::any_of(getAlternatives(),
                        [&](Feature each) { return each.kind == kind; });
  }
  bool entails(const Clause &other) const {
    return vocabulary == other.vocabulary &&
           availability::entails(getAlternatives(), other.getAlternatives());
  }
  std::string str() const { return vocabulary->describe(getAlternatives()); }

  /// The enum case that asks for it, and the attribute or parameter that holds
  /// the case. Either may be null.
  const char *enumCase, *source;

private:
  // Left uninitialized, so that an empty `Requirement` costs nothing.
  const Vocabulary *vocabulary;
  const Feature *features;
  size_t size;
};

/// An AND of clauses, none of which entails another. It never allocates.
class Requirement {
public:
  /// The generator refuses a definition that could need more.
  static constexpr unsigned kMaxClauses = 32;

  // NOLINTNEXTLINE(modernize-use-equals-default): `= default` zeroes the array.
  Requirement() {}

  void add(const Clause &clause) {
    if (empty())
      clauses[count++] = clause;
    else
      merge(clause);
  }
  /// Adds the clauses of `other`, or those that mention `kind`, on behalf of
  /// the attribute or parameter `source`.
  void add(const Requirement &other, const char *source,
           std::optional<Kind> kind = std::nullopt) {
    for (const Clause &clause : other)
      if (!kind || clause.mentions(*kind))
        add(clause.withSource(source));
  }

  const Clause *begin() const { return clauses; }
  const Clause *end() const { return clauses + count; }
  size_t size() const { return count; }
  bool empty() const { return count == 0; }

private:
  void merge(const Clause &clause);

  unsigned count = 0;
  Clause clauses[kMaxClauses];
};

/// A version, with the capabilities and extensions that are listed beside it.
class TargetEnv {
public:
  /// `version` is a position in the vocabulary.
  TargetEnv(const Vocabulary &vocabulary, unsigned version,
            llvm::ArrayRef<Feature> features);

  const Vocabulary &getVocabulary() const { return *vocabulary; }
  Feature getVersion() const { return {Kind::MinVersion, version}; }
  /// In ascending order, without what is only implied.
  llvm::ArrayRef<Feature> getListed() const { return listed; }

  /// An implied capability counts.
  bool has(Feature feature) const {
    if (!feature.isVersion())
      return present[bitOf(feature)];
    return feature.kind == Kind::MinVersion ? version >= feature.index
                                            : version <= feature.index;
  }
  bool hasAny(Alternatives alternatives) const {
    for (Feature each : alternatives)
      if (has(each))
        return true;
    return false;
  }
  bool hasAll(llvm::ArrayRef<Alternatives> clauses) const {
    return llvm::all_of(clauses,
                        [&](Alternatives each) { return hasAny(each); });
  }
  /// Clauses in the terms of another dialect do not count.
  bool allows(const Requirement &requirement) const {
    return llvm::all_of(requirement, [&](const Clause &each) {
      return &each.getVocabulary() != vocabulary ||
             hasAny(each.getAlternatives());
    });
  }

private:
  size_t bitOf(Feature feature) const {
    return feature.index * 2U + (feature.kind == Kind::Extension);
  }

  const Vocabulary *vocabulary;
  uint16_t version;
  llvm::SmallVector<Feature> listed;
  llvm::BitVector present;
};

/// Finds targets that meet clauses.
class Solver {
public:
  /// With a `limit`, a target has no later version than that, and nothing that
  /// it lacks.
  explicit Solver(const Vocabulary &vocabulary,
                  const TargetEnv *limit = nullptr);

  /// The positions of clauses that no target meets together, though one does
  /// once any of them is left out. Empty if some target meets all clauses.
  llvm::SmallVector<size_t>
  findConflict(llvm::ArrayRef<Alternatives> clauses) const;

  /// A target of the lowest version, from which nothing can be taken away.
  std::optional<TargetEnv>
  findSmallest(llvm::ArrayRef<Alternatives> clauses) const;

private:
  /// For each version, the target that lists all that it can.
  llvm::SmallVector<TargetEnv, 0> widest;
};

} // namespace tenon::availability

#endif // TENON_AVAILABILITY_REQUIREMENT_H
