// An op and its dialect, as the `.td` defines them.

#ifndef TENON_TBLGEN_MODEL_OP_H
#define TENON_TBLGEN_MODEL_OP_H

#include "Model/Constraints.h"

#include "llvm/ADT/StringMap.h"

namespace tenon::tblgen {

/// A `Discardable<>` of a dialect.
struct DeclaredAttr {
  StringRef name;
  const AttrConstraint *constraint;
  /// Enumerators of the thin IR. `list` is empty unless it follows positions.
  StringRef policy, list;
  /// The pass or pipeline that it belongs to, if any.
  StringRef owner;
};

struct DialectModel {
  const Record *def = nullptr;
  StringRef name;
  std::string className;
  StringRef cppNamespace;
  StringRef summary;
  StringRef description;
  StringRef extraDeclaration;
  std::vector<StringRef> dependencies;
  std::vector<StringRef> requiredHooks;
  /// The C++ class and the name of each.
  std::vector<Param> discardableAttrs;
  std::vector<DeclaredAttr> declaredAttrs;
  bool hasCanonicalizer = false;
  bool hasConstantMaterializer = false;
  bool hasDestructor = false;
  bool hasInterfaceFallback = false;
  bool verifiesOpAttrs = false;
  bool verifiesRegionArgAttrs = false;
  bool verifiesRegionResultAttrs = false;
  bool parsesAttrs = false;
  bool parsesTypes = false;
  bool isExtensible = false;
  bool usesProperties = true;
};

enum class PartKind : uint8_t {
  Operand,
  Result,
  Attr,
  DerivedAttr,
  Property,
  Region,
  Successor
};

StringRef nounOf(PartKind kind);

/// The bits of tenon/Regions.td that the generator has to know.
enum RegionBits : uint8_t {
  SSADominance = 1,
  TerminatorsRequired = 4,
  SingleEntry = 16,
  CFG = 31
};

/// Anything that an op declares by name.
struct PartModel {
  const TypeConstraint &type() const {
    return static_cast<const TypeConstraint &>(*constraint);
  }
  const AttrConstraint &attr() const {
    return static_cast<const AttrConstraint &>(*constraint);
  }
  const PropertyConstraint &property() const {
    return static_cast<const PropertyConstraint &>(*constraint);
  }

  Arity arity() const { return constraint->arity; }
  bool varies() const { return arity() != Arity::One; }
  bool isList() const { return arity() >= Arity::Variadic; }
  bool isValue() const {
    return kind == PartKind::Operand || kind == PartKind::Result;
  }
  bool isUnit() const {
    return (kind == PartKind::Attr && attr().isUnit) ||
           (kind == PartKind::Property && property().isUnit);
  }
  bool hasDominance() const { return regionProperties() & SSADominance; }
  int64_t regionProperties() const {
    return constraint->regionProperties.value_or(CFG);
  }
  std::string getter() const { return accessorName("get", name); }

  PartKind kind;
  /// Its position among the op's parts of this kind.
  unsigned index;
  /// May be empty for an operand, result or region.
  StringRef name;
  const Constraint *constraint;
  Site site;
  std::vector<const Record *> decorators = {};
  std::vector<Effect> effects = {};
  /// The text of an `Arg<>` or `Res<>`.
  StringRef description = {};
};

struct BuilderModel {
  Site site;
  /// The hook that added it, if any.
  std::string hook;
  std::vector<Param> params;
  /// Empty if the author defines it in C++.
  std::string body;
  StringRef deprecation;
  /// Leads from the parameters back to the `.td`.
  std::string mark = {};
};

/// An `IndexList<>` argument, as the two parts that store it.
struct IndexListModel {
  const PartModel *values, *statics;
  /// Whether its elements are indices or signless integers of at most 64 bits.
  bool holdsIntegers;
};

/// Parts point to each other, so an op never moves.
struct OpModel {
  OpModel() = default;
  OpModel(const OpModel &) = delete;
  OpModel &operator=(const OpModel &) = delete;

  const PartModel *find(StringRef name) const {
    return partsByName.lookup(name);
  }
  std::vector<const PartModel *> allParts() const;
  std::vector<StringRef> partNames() const;
  /// Null unless `values` are the operands of an index list.
  const IndexListModel *findIndexList(const PartModel *values) const {
    auto found = llvm::find_if(
        indexLists, [&](const auto &list) { return list.values == values; });
    return found == indexLists.end() ? nullptr : &*found;
  }
  std::string qualifiedClassName() const;
  /// `'dialect.op' (DefName)`, for diagnostics.
  std::string describe() const;

  const Record *def = nullptr;
  const DialectModel *dialect = nullptr;
  std::string name;
  StringRef className;
  StringRef cppNamespace;
  StringRef summary;
  StringRef description;
  StringRef deprecation;
  /// The part of the reference docs that it belongs to.
  struct {
    StringRef summary, description;
  } docGroup;

  std::vector<PartModel> operands, results, attrs, derivedAttrs, properties,
      regions, successors;
  /// Operands, attributes and properties in declared order.
  std::vector<const PartModel *> arguments;
  llvm::StringMap<const PartModel *> partsByName;
  std::vector<IndexListModel> indexLists;

  /// Flattened, without repeats, and with base interfaces first.
  std::vector<const TraitModel *> traits;
  std::vector<BuilderModel> builders;
  std::vector<StringRef> requiredHooks;
  std::optional<StringRef> assemblyFormat;
  StringRef extraDeclaration;
  StringRef extraDefinition;

  bool skipsDefaultBuilders = false;
  bool hasCustomAssembly = false;
  bool hasVerifier = false;
  bool hasRegionVerifier = false;
  bool hasCanonicalizer = false;
  bool hasCanonicalizeMethod = false;
  bool hasFolder = false;
  bool hasCustomEncoding = false;
};

/// The namespace of a qualified C++ name, fit for `namespace X {`.
inline StringRef openableNamespace(StringRef name) { return name.ltrim(':'); }

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_MODEL_OP_H
