// The constant tables that describe an op. `tenon-tblgen` writes them, shared
// between ops wherever they are equal, and the engine reads them.

#ifndef TENON_ENGINE_SCHEMA_H
#define TENON_ENGINE_SCHEMA_H

#include "tenon/Engine/Engine.h"

namespace tenon::TENON_HOST {

struct Format;
struct PropertyEncoding;

/// Stands for "none" in every 16-bit index and offset.
inline constexpr uint16_t noIndex = 0xffff;

/// How many values, regions or blocks one declared name stands for.
enum class Arity : uint8_t { One, Optional, Variadic, Nested };

/// A predicate with the words that describe it. A null predicate always holds.
template <typename Subject>
struct Constraint {
  bool (*holds)(Operation *, Subject);
  const char *summary;
};

/// A declared operand, result, region or successor.
template <typename Subject>
struct Group {
  const char *name;
  const Constraint<Subject> *constraint;
  Arity arity;
  /// For a nested group, the attribute slot that holds its inner sizes.
  uint16_t sizesSlot = noIndex;
  /// For a region, the bits of tenon/Regions.td. The default is a CFG.
  uint8_t regionProperties = 31;
};
using ValueGroup = Group<Type>;
using RegionGroup = Group<Region &>;
using SuccessorGroup = Group<Block *>;

/// The operands or the results of an op.
struct ValueList {
  ArrayRef<ValueGroup> groups;
  /// Where `Properties` holds one size per group. Without it, all groups that
  /// vary in length have the same length.
  uint16_t sizesOffset;
  /// How many groups are not exactly one value.
  uint16_t numVarying = 0;

  unsigned numFixed() const { return groups.size() - numVarying; }
};

/// The C++ class of an attribute field.
struct AttrStorage {
  /// Stores a non-null attribute, or returns false if it is of another class.
  bool (*assign)(void *field, Attribute);
  uint8_t size;
};

/// An ODS attribute constraint.
struct AttrKind {
  const AttrStorage *storage;
  const char *className;
  bool (*holds)(Attribute);
  const char *summary;
  Attribute (*makeDefault)(Context *);
  Attribute (*fromValue)(Context *, const void *value);
  /// An optional attribute stays null; any other gets its default filled in.
  bool isOptional;
  /// Whether builders call `fromValue`, as setters do.
  bool buildsFromValue;
  /// Whether `makeDefault` always gives the same attribute in one context.
  bool hasFixedDefault = false;

  bool getsDefault() const { return !isOptional && makeDefault; }
  bool isRequired() const { return !isOptional && !makeDefault; }
};

/// An attribute field of `Properties`. Slots are sorted by name.
struct AttrSlot {
  StringRef name;
  const AttrKind *kind;
  uint16_t offset;
  /// The position in `OpLayout::attrNames`.
  uint16_t nameIndex;
  /// Entry `i` names the slot that the `.td` declares in place `i`.
  uint16_t declared;
  /// The `OpCallbacks::holds` case of a predicate that needs the op.
  uint16_t opPredicate = noIndex;
};

/// An ODS native property. What the op does not use is null.
struct PropertyKind {
  const char *summary;
  bool (*holds)(const void *field);
  LogicalResult (*fromAttr)(void *field, Attribute, EmitErrorFn);
  Attribute (*toAttr)(const void *field, Context *);
  llvm::hash_code (*hash)(const void *field);
  void (*setDefault)(void *field);
  bool (*isDefault)(const void *field);
  ParseResult (*parse)(void *field, OpAsmParser &);
  OptionalParseResult (*parseOptional)(void *field, OpAsmParser &);
  void (*print)(const void *field, OpAsmPrinter &, Context *);
  const PropertyEncoding *encoding;
};

/// A native property field of `Properties`.
struct PropertySlot {
  StringRef name;
  const PropertyKind *kind;
  uint32_t offset;
  /// The `OpCallbacks::holds` case of a predicate that needs the op.
  uint16_t opPredicate = noIndex;
};

/// The C++ class `Properties`.
struct PropertiesClass {
  uint32_t size;
  void *(*addTo)(OperationState &);
  void (*lendTo)(OperationState &, const void *);
  /// Copies `source`, unless it is null.
  void (*construct)(void *, const void *source);
  // These are null for a struct of attributes and sizes, which is plain bytes.
  void (*destroy)(void *);
  void (*assign)(void *, const void *source);
  bool (*equal)(const void *, const void *);
};

/// What a type rule computes from.
struct TypeRuleInput {
  Context *context;
  ArrayRef<Type> types;
  Attribute attr;
};

/// Says where the types of an operand or result group come from.
struct TypeRule {
  enum Source : uint8_t {
    /// The op's text spells them.
    Written,
    /// `make` gives the type of each value.
    Constant,
    Operand,
    Result,
    Attr
  };
  Source source;
  /// The group or attribute slot that is the source.
  uint16_t index = 0;
  /// Whether the parser checks the source's constraint, on which `transform`
  /// may rely.
  bool checksSource = false;
  /// Appends the types, and returns whether they are a list, rather than one
  /// type for each value. Null copies the source.
  bool (*transform)(const TypeRuleInput &, SmallVectorImpl<Type> &) = nullptr;
  Type (*make)(Context *) = nullptr;
};

/// One step of result type inference. Steps follow those that they read.
struct InferredResult {
  uint16_t result;
  TypeRule rule;
};

/// The parts of an op.
struct OpLayout {
  ValueList operands;
  ValueList results;
  ArrayRef<AttrSlot> attrs;
  ArrayRef<PropertySlot> properties;
  ArrayRef<RegionGroup> regions;
  ArrayRef<SuccessorGroup> successors;
  /// The names that the host interns for the op: attributes, derived ones too,
  /// in sorted order, then `operandSegmentSizes` if the op has it.
  ArrayRef<StringRef> attrNames;
  /// Null if the op has no `Properties`.
  const PropertiesClass *propertiesClass;
  /// Non-zero if attributes and sizes live in the op's dictionary. Offsets then
  /// refer to a struct of this size, into which the engine unpacks them.
  uint32_t unpackedSize;
  ArrayRef<InferredResult> inferredResults;
  /// The summaries of predicate traits. Trait `i` is case `i` of `holds`.
  ArrayRef<const char *> predicates;
};

using VerifyFn = LogicalResult (*)(Operation *);
using FoldFn = LogicalResult (*)(Operation *, ArrayRef<Attribute>,
                                 SmallVectorImpl<OpFoldResult> &);
using FoldOneFn = OpFoldResult (*)(Operation *, ArrayRef<Attribute>);
using InferTypesFn = LogicalResult (*)(Context *, std::optional<Location>,
                                       ValueRange, DictionaryAttr,
                                       OpaqueProperties, RegionRange,
                                       SmallVectorImpl<Type> &);

/// How an op implements an interface. A trait that is none has only nulls.
struct ModelInfo {
  TypeID (*getInterfaceId)() = nullptr;
  size_t size = 0;
  /// Constructs the model, unless one `constant` serves all ops.
  void (*make)(void *memory, const OpSchema &) = nullptr;
  const void *constant = nullptr;
  /// Points the model to those of its base interfaces, if it has any.
  void (*linkBases)(void *model, InterfaceMap &) = nullptr;
};

/// A trait or interface of an op. What it lacks is null.
struct TraitInfo {
  TypeID (*getId)();
  VerifyFn verify = nullptr;
  VerifyFn verifyRegions = nullptr;
  FoldFn fold = nullptr;
  ModelInfo model = {};
};

/// The op's own C++. What it lacks is null.
struct OpCallbacks {
  /// Evaluates one of the predicates that need the op.
  bool (*holds)(Operation *, unsigned index) = nullptr;
  /// The verifier steps that hooks added.
  VerifyFn verifySteps = nullptr;
  VerifyFn verify = nullptr;
  VerifyFn verifyRegions = nullptr;
  InferTypesFn inferTypes = nullptr;
  InferTypesFn refineTypes = nullptr;
  void (*addPatterns)(RewritePatternSet &, Context *) = nullptr;
  ParseResult (*parse)(OpAsmParser &, OperationState &) = nullptr;
  void (*print)(Operation *, OpAsmPrinter &) = nullptr;
  /// Runs one `custom<>` or `prop-dict` directive of the format.
  OptionalParseResult (*parseDirective)(ParseState &, unsigned index) = nullptr;
  void (*printDirective)(Operation *, OpAsmPrinter &, unsigned index) = nullptr;
  void (*ensureTerminator)(Region &, Builder &, Location) = nullptr;
  void (*addDefaultAttrs)(const OperationName &, NamedAttrList &) = nullptr;
  void (*addDefaultProperties)(OperationName, void *) = nullptr;
};

/// Everything that the engine knows about an op class.
struct OpSchema {
  StringRef name;
  TypeID (*getId)();
  const OpLayout &layout;
  const OpCallbacks &callbacks;
  /// Null without an `assemblyFormat`.
  const Format *format;
  /// In the order in which they verify. Registration supplies those that are
  /// null.
  ArrayRef<const TraitInfo *> traits;
  /// Those of them that are interfaces, and not null.
  ArrayRef<const TraitInfo *> sharedModels;
  FoldOneFn foldOne;
  FoldFn foldMany;
};

} // namespace tenon::TENON_HOST

// These enclose generated tables. A table leaves out its trailing zeros, and
// holds offsets into structs that need not have standard layout. MLIR's own
// predicates have unused parameters.
#define TENON_BEGIN_TABLES                                                     \
  _Pragma("GCC diagnostic push")                                               \
      _Pragma("GCC diagnostic ignored \"-Winvalid-offsetof\"") _Pragma(        \
          "GCC diagnostic ignored \"-Wmissing-field-initializers\"")           \
          _Pragma("GCC diagnostic ignored \"-Wunused-parameter\"")             \
              _Pragma("GCC diagnostic ignored \"-Wdeprecated-declarations\"")
#define TENON_END_TABLES _Pragma("GCC diagnostic pop")

#endif // TENON_ENGINE_SCHEMA_H
