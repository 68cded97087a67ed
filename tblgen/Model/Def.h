// A type or attribute class, as a `TypeDef` or an `AttrDef` defines it.

#ifndef TENON_TBLGEN_MODEL_DEF_H
#define TENON_TBLGEN_MODEL_DEF_H

#include "Model/Additions.h"

namespace tenon::tblgen {

/// The words that differ between ops, types and attributes.
struct EntityKind {
  /// For diagnostics.
  StringRef noun;
  /// As in `AttrDef` and `ConcreteAttr`.
  StringRef shortName;
  /// As in `AttributeStorage` and `AttributeInterface`.
  StringRef longName;
  /// The placeholder for an instance.
  StringRef placeholder;
};

inline constexpr EntityKind opKind = {"op", "Op", "Op", "_op"};
inline constexpr EntityKind typeKind = {"type", "Type", "Type", "_type"};
inline constexpr EntityKind attrKind = {"attribute", "Attr", "Attribute",
                                        "_attr"};

struct ParameterModel {
  bool isOptional() const { return !defaultValue.empty(); }
  std::string getter() const { return accessorName("get", name); }

  StringRef name;
  /// The name of its field and its variables.
  std::string cppName;
  Site site;
  StringRef summary;
  StringRef cppType;
  StringRef accessorType;
  /// What a parser produces, and how that becomes a `cppType`.
  StringRef storageType;
  StringRef convertFromStorage;
  StringRef allocator;
  StringRef comparator;
  StringRef parser;
  StringRef printer;
  StringRef defaultValue;
  /// Null if the parameter has none.
  const Constraint *constraint = nullptr;
  /// Set if its values are written as the cases of an enum.
  const EnumModel *enumModel = nullptr;
  /// The type that follows an attribute after a colon.
  bool isSelfType = false;
};

struct DefBuilderModel : BuilderModel {
  StringRef returnType;
  bool infersContext = false;
};

struct DefModel {
  bool isAttr() const { return kind == &attrKind; }
  bool hasSyntax() const { return assemblyFormat || hasCustomAssembly; }
  std::string qualifiedClassName() const {
    return qualify(dialect->cppNamespace, className);
  }
  /// `type 'DefName'`, for diagnostics.
  std::string describe() const;
  std::vector<StringRef> parameterNames() const;

  const Record *def = nullptr;
  const EntityKind *kind = nullptr;
  const DialectModel *dialect = nullptr;
  /// Such as `dsp.fixed`.
  std::optional<StringRef> name;
  std::optional<StringRef> mnemonic;
  std::optional<StringRef> assemblyFormat;
  StringRef className;
  StringRef baseClass;
  StringRef storageClass;
  StringRef storageNamespace;
  StringRef summary;
  StringRef description;
  StringRef extraDeclaration;
  StringRef extraDefinition;
  std::vector<ParameterModel> parameters;
  std::vector<DefBuilderModel> builders;
  std::vector<const TraitModel *> traits;
  std::vector<StringRef> requiredHooks;
  /// Hooks make a copy of the def, which has these in its traits and builders.
  Additions additions;

  bool generatesStorage = true;
  bool generatesAccessors = true;
  bool hasCustomConstructor = false;
  bool hasCustomAssembly = false;
  bool hasVerifier = false;
  bool hasMnemonicAlias = false;
  bool skipsDefaultBuilders = false;
};

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_MODEL_DEF_H
