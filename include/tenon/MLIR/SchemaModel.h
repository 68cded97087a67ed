// The one implementation of `OperationName` behind every generated op.

#ifndef TENON_MLIR_SCHEMAMODEL_H
#define TENON_MLIR_SCHEMAMODEL_H

#include "tenon/Engine/Traits.h"

namespace tenon::mlirhost {

class PreparedOp;

/// An op class with traits that use it.
struct OpWithTraits {
  const OpSchema *schema;
  OwnTraitList ownTraits;
};
template <typename OpT>
inline constexpr OpWithTraits opWithTraits = {
    &OpT::odsSchema, OpT::OdsOwnTraits::template of<OpT>};

class SchemaModel : public OperationName::Impl {
public:
  SchemaModel(mlir::Dialect &dialect, const OpSchema &schema);
  /// `op` must outlive the model.
  SchemaModel(mlir::Dialect &dialect, const OpWithTraits &op);
  ~SchemaModel() override;

  /// Most ops of a loaded dialect never appear, so this waits for its first
  /// use. The library defines it.
  inline const PreparedOp &prepared();

  bool hasTrait(TypeID id) final;
  LogicalResult verifyInvariants(Operation *op) final;
  LogicalResult verifyRegionInvariants(Operation *op) final;
  LogicalResult foldHook(Operation *op, ArrayRef<Attribute> operands,
                         SmallVectorImpl<OpFoldResult> &results) final;
  void getCanonicalizationPatterns(RewritePatternSet &patterns,
                                   Context *context) final;
  OperationName::ParseAssemblyFn getParseAssemblyFn() final;
  void printAssembly(Operation *op, OpAsmPrinter &printer,
                     StringRef defaultDialect) final;
  void populateDefaultAttrs(const OperationName &opName,
                            NamedAttrList &attrs) final;
  std::optional<Attribute> getInherentAttr(Operation *op,
                                           StringRef attrName) final;
  void setInherentAttr(Operation *op, StringAttr attrName,
                       Attribute value) final;
  void populateInherentAttrs(Operation *op, NamedAttrList &attrs) final;
  LogicalResult verifyInherentAttrs(OperationName opName, NamedAttrList &attrs,
                                    EmitErrorFn emitError) final;
  int getOpPropertyByteSize() final;
  void initProperties(OperationName opName, OpaqueProperties storage,
                      OpaqueProperties init) final;
  void deleteProperties(OpaqueProperties properties) final;
  void populateDefaultProperties(OperationName opName,
                                 OpaqueProperties properties) final;
  LogicalResult setPropertiesFromAttr(OperationName,
                                      OpaqueProperties properties,
                                      Attribute attr,
                                      EmitErrorFn emitError) final;
  Attribute getPropertiesAsAttr(Operation *op) final;
  void copyProperties(OpaqueProperties to, OpaqueProperties from) final;
  bool compareProperties(OpaqueProperties lhs, OpaqueProperties rhs) final;
  llvm::hash_code hashProperties(OpaqueProperties properties) final;

private:
  SchemaModel(mlir::Dialect &dialect, OpWithTraits op, void *source);
  const PreparedOp &prepare();
  void *loadState() const { return __atomic_load_n(&state, __ATOMIC_ACQUIRE); }

  /// The constructor's argument at first, and then the prepared op. With a
  /// second word, models would take longer to allocate than MLIR's own. Access
  /// is atomic, through builtins that spare each user's file `<atomic>`.
  void *state;
};

/// Holds a model. Deriving from one would give each op class a vtable.
class ModelHolder {
public:
  ModelHolder(mlir::Dialect &dialect, const OpWithTraits &op);

private:
  alignas(SchemaModel) unsigned char storage[sizeof(SchemaModel)];
};

/// Passes a new model on to the `unique_ptr` that MLIR registers.
struct NewModel {
  operator std::unique_ptr<OperationName::Impl>() const;
  ModelHolder *holder;
};

void registerOp(mlir::Dialect &dialect, const OpSchema &schema);

} // namespace tenon::mlirhost

/// Routes `addOperations<OP>()` to the op's schema.
#define TENON_REGISTER_OP(OP)                                                  \
  template <>                                                                  \
  inline void mlir::RegisteredOperationName::insert<OP>(::mlir::Dialect &      \
                                                        dialect) {             \
    ::tenon::mlirhost::registerOp(dialect, OP::odsSchema);                     \
  }

/// The same for an op with traits that use its class. Those may need types that
/// only the file with `addOperations` includes, so a template delays them.
///
/// MLIR then calls `make_unique` on the model, only to convert the result. The
/// standard `unique_ptr` would take longer to compile than the rest of the op.
#define TENON_REGISTER_OP_LATE(OP)                                             \
  template <>                                                                  \
  struct mlir::RegisteredOperationName::Model<OP> final                        \
      : ::tenon::mlirhost::ModelHolder {                                       \
    template <typename OpT = OP>                                               \
    [[gnu::always_inline]] Model(::mlir::Dialect *owner)                       \
        : ModelHolder(*owner, ::tenon::mlirhost::opWithTraits<OpT>) {}         \
  };                                                                           \
  template <>                                                                  \
  class std::unique_ptr<mlir::RegisteredOperationName::Model<OP>>              \
      : public ::tenon::mlirhost::NewModel {                                   \
  public:                                                                      \
    [[gnu::always_inline]] explicit unique_ptr(                                \
        ::tenon::mlirhost::ModelHolder *made)                                  \
        : NewModel{made} {}                                                    \
  };

#endif // TENON_MLIR_SCHEMAMODEL_H
