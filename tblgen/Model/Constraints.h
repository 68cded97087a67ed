// The constraints and traits that ops share.

#ifndef TENON_TBLGEN_MODEL_CONSTRAINTS_H
#define TENON_TBLGEN_MODEL_CONSTRAINTS_H

#include "Support/Diagnostics.h"

#include "llvm/Support/MathExtras.h"

namespace tenon::tblgen {

/// How many values, regions or blocks one declared name stands for.
enum class Arity : uint8_t { One, Optional, Variadic, Nested };

/// A constraint on a region or successor, and the base of the other kinds.
struct Constraint {
  const Record *def = nullptr;
  /// C++ with `$_self`; empty if it always holds.
  std::string predicate;
  StringRef summary;
  StringRef description;
  Arity arity = Arity::One;
  /// The bits of tenon/Regions.td, if a region declares any.
  std::optional<int64_t> regionProperties;
};

struct TypeConstraint : Constraint {
  StringRef cppType;
  /// Builds the only type that satisfies the constraint; else empty.
  StringRef builderCall;
  /// The attribute that holds the inner sizes of a nested group.
  StringRef sizesAttr;
};

struct EnumCaseModel {
  std::string cppName() const {
    return (symbol.find_if(llvm::isDigit) == 0 ? "_" : "") + symbol.str();
  }

  const Record *def;
  StringRef symbol;
  StringRef spelling;
  int64_t value;
  /// Whether it names several other cases of a bit enum.
  bool isGroup;
};

struct EnumModel {
  /// The value of a case without the sign that TableGen's integers have.
  uint64_t bitsOf(const EnumCaseModel &each) const {
    return each.value & llvm::maskTrailingOnes<uint64_t>(width);
  }
  std::string qualifiedClassName() const {
    return qualify(cppNamespace, className);
  }
  /// `enum 'Name'`, for diagnostics.
  std::string describe() const { return ("enum '" + className + "'").str(); }

  const Record *def = nullptr;
  StringRef className;
  StringRef cppNamespace;
  StringRef summary;
  StringRef description;
  std::vector<StringRef> requiredHooks;
  std::vector<EnumCaseModel> cases;
  unsigned width = 0;
  std::string underlyingType;
  /// The return type of `toString`.
  StringRef stringType;
  StringRef fromIntName, fromStringName, toStringName, maximumName;
  /// The same functions with their namespace.
  std::string fromString, toString;
  /// The subclass of `IntegerAttr` that holds it; else empty.
  StringRef attrClass;
  bool hasOnlyKeywords = true;

  bool isBitEnum = false;
  StringRef separator;
  bool printsQuoted = false;
  bool prefersGroups = false;
};

struct AttrConstraint : Constraint {
  bool hasDefault() const { return !defaultValue.empty(); }
  /// Whether builders can take a plain C++ value in place of the attribute.
  bool buildsFromValue() const {
    return returnType != storageType && !builderCall.empty();
  }

  StringRef storageType;
  StringRef returnType;
  StringRef convertFromStorage;
  StringRef builderCall;
  StringRef defaultValue;
  /// Leads from the default back to the `.td`.
  std::string defaultMark;
  /// Builds the attribute's own type, if it is always the same.
  StringRef valueTypeCall;
  /// The body of a derived attribute's getter.
  StringRef derivedBody;
  /// This constraint without wrappers such as `OptionalAttr`.
  const AttrConstraint *base = nullptr;
  const EnumModel *enumModel = nullptr;
  /// The `assemblyFormat` of an `AttrDef`.
  StringRef ownFormat;
  bool isOptional = false;
  bool isUnit = false;
  bool isSymbolName = false;
  /// An integer attribute that formats write as the name of its enum case.
  bool isWrittenAsCase = false;
};

struct PropertyConstraint : Constraint {
  bool hasDefault() const { return !defaultValue.empty(); }

  StringRef storageType;
  StringRef interfaceType;
  StringRef defaultValue;
  /// The default in the storage type.
  StringRef initializer;
  StringRef convertFromStorage;
  StringRef assignToStorage;
  StringRef convertToAttribute;
  StringRef convertFromAttribute;
  StringRef hash;
  StringRef parser;
  StringRef optionalParser;
  StringRef printer;
  StringRef read;
  StringRef write;
  const EnumModel *enumModel = nullptr;
  bool isUnit = false;
};

struct Param {
  std::string type;
  std::string name;
  std::string defaultValue = {};
};

struct MethodSignature {
  StringRef returnType;
  StringRef name;
  std::vector<Param> params;
  bool isStatic = false;
};

struct Effect {
  /// The C++ trait of the interface that reports it.
  std::string interface;
  StringRef baseEffect;
  StringRef effect;
  StringRef resource;
  int64_t stage = 0;
  bool isFullRegion = false;
};

/// What a trait says about the types of an op's parts.
struct TypeRelation {
  /// Each of `names` has the same type or, if there is a `transform`, the
  /// second has the transformed type of the first.
  std::vector<StringRef> names;
  StringRef transform;
  /// The transform gives a list, which only a format can use.
  bool onlyForParsing = false;
};

struct TraitModel {
  enum Kind : uint8_t { Native, Interface, Predicate, Internal };

  /// Whether it is the host's trait of this C++ name, such as `IsTerminator`.
  bool is(StringRef name) const {
    StringRef scope = cppName;
    return scope.consume_back(name) &&
           (scope.consume_front("::mlir::") ||
            scope.consume_front("::tenon::thin::")) &&
           (scope.empty() || scope == "OpTrait::");
  }

  const Record *def = nullptr;
  Kind kind = Native;
  std::string cppName;
  /// Whether it is verified before the op's declared constraints.
  bool isStructural = false;
  /// A bit of the thin IR, rather than a template.
  bool isPlain = false;
  std::vector<const TraitModel *> dependencies;

  StringRef extraDeclaration;
  StringRef extraDefinition;

  /// The interface methods that have no default, or that the op overrides.
  std::vector<MethodSignature> methods;
  /// The names of those with a default that the op keeps.
  std::vector<StringRef> inheritedMethods;
  /// What the op says that it overrides, but the interface lacks.
  std::vector<StringRef> unknownOverrides;
  bool declaresMethods = false;

  std::string predicate;
  StringRef summary;
  TypeRelation types;

  /// Set if the trait lists side effects, even none.
  StringRef baseEffect;
  std::vector<Effect> effects;
};

/// Whether `traits` has `trait`, perhaps through another def of its C++ class.
inline bool containsTrait(ArrayRef<const TraitModel *> traits,
                          const TraitModel &trait) {
  return llvm::any_of(traits, [&](const TraitModel *each) {
    return each == &trait ||
           (!trait.cppName.empty() && each->cppName == trait.cppName);
  });
}

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_MODEL_CONSTRAINTS_H
