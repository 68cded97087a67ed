#include "tenon/MLIR/SchemaModel.h"

#include "PreparedOp.h"

#include "tenon/Engine/Format.h"
#include "tenon/MLIR/OpDefs.h"

#include "mlir/IR/Dialect.h"

namespace tenon::mlirhost {
namespace {

/// Opens up MLIR's behaviour for ops without a syntax of their own.
struct DefaultAssembly : mlir::OpState {
  using OpState::parse;
  using OpState::print;
  using OpState::printOpName;
};

} // namespace

/// Leaves out the own traits of an op that is prepared.
static OpWithTraits opOf(void *state) {
  auto now = ModelState::getFromOpaqueValue(state);
  if (const auto *made = llvm::dyn_cast<const PreparedOp *>(now))
    return {&made->schema, {}};
  if (const auto *schema = llvm::dyn_cast<const OpSchema *>(now))
    return {schema, {}};
  return *llvm::cast<const OpWithTraits *>(now);
}

[[gnu::always_inline]] inline SchemaModel::SchemaModel(mlir::Dialect &dialect,
                                                       OpWithTraits op,
                                                       void *source)
    : Impl(StringAttr::get(dialect.getContext(), op.schema->name), &dialect,
           op.schema->getId(), InterfaceMap()),
      state(source) {
  attachInterfaces(*op.schema, op.ownTraits, interfaceMap);
}

SchemaModel::SchemaModel(mlir::Dialect &dialect, const OpSchema &schema)
    : SchemaModel(dialect, {&schema, {}},
                  ModelState(&schema).getOpaqueValue()) {}

SchemaModel::SchemaModel(mlir::Dialect &dialect, const OpWithTraits &op)
    : SchemaModel(dialect, op, ModelState(&op).getOpaqueValue()) {}

SchemaModel::~SchemaModel() {
  withdrawModels(interfaceMap, *opOf(state).schema);
  delete llvm::dyn_cast<const PreparedOp *>(
      ModelState::getFromOpaqueValue(state));
}

[[gnu::cold, gnu::noinline]] const PreparedOp &SchemaModel::prepare() {
  // Another thread may be faster at any point.
  void *before = loadState();
  if (!llvm::isa<const PreparedOp *>(ModelState::getFromOpaqueValue(before))) {
    auto made = std::make_unique<const PreparedOp>(opOf(before));
    void *after = ModelState(made.get()).getOpaqueValue();
    if (__atomic_compare_exchange_n(&state, &before, after, /*weak=*/false,
                                    __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE))
      return *made.release();
  }
  return *llvm::cast<const PreparedOp *>(
      ModelState::getFromOpaqueValue(before));
}

bool SchemaModel::hasTrait(TypeID id) { return prepared().hasTrait(id); }

LogicalResult SchemaModel::verifyInvariants(Operation *op) {
  return prepared().traits.verify(op);
}
LogicalResult SchemaModel::verifyRegionInvariants(Operation *op) {
  return prepared().traits.verifyRegions(op);
}

LogicalResult SchemaModel::foldHook(Operation *op, ArrayRef<Attribute> operands,
                                    SmallVectorImpl<OpFoldResult> &results) {
  const PreparedOp &own = prepared();
  return own.traits.fold(own.schema, op, operands, results);
}

void SchemaModel::getCanonicalizationPatterns(RewritePatternSet &patterns,
                                              Context *context) {
  // The canonicalizer asks every op that is registered, used or not.
  if (auto *addPatterns = opOf(loadState()).schema->callbacks.addPatterns)
    addPatterns(patterns, context);
}

OperationName::ParseAssemblyFn SchemaModel::getParseAssemblyFn() {
  const OpSchema &schema = prepared().schema;
  if (schema.format)
    return [&schema](OpAsmParser &parser, OperationState &result) {
      return parseOp(schema, parser, result);
    };
  return schema.callbacks.parse ? schema.callbacks.parse
                                : DefaultAssembly::parse;
}

void SchemaModel::printAssembly(Operation *op, OpAsmPrinter &printer,
                                StringRef defaultDialect) {
  const OpSchema &schema = prepared().schema;
  if (!schema.format && !schema.callbacks.print)
    return DefaultAssembly::print(op, printer, defaultDialect);
  if (!hasCustomForm(schema, op))
    return printer.printGenericOp(op);
  DefaultAssembly::printOpName(op, printer, defaultDialect);
  if (schema.format)
    printOp(schema, op, printer);
  else
    schema.callbacks.print(op, printer);
}

void SchemaModel::populateDefaultAttrs(const OperationName &opName,
                                       NamedAttrList &attrs) {
  const OpSchema &schema = prepared().schema;
  if (schema.callbacks.addDefaultAttrs)
    schema.callbacks.addDefaultAttrs(opName, attrs);
  else if (schema.layout.unpackedSize)
    addDefaultAttrs(schema, attrs, opName);
}

std::optional<Attribute> SchemaModel::getInherentAttr(Operation *op,
                                                      StringRef attrName) {
  const PreparedOp &own = prepared();
  if (!own.cls)
    return op->getDiscardableAttr(attrName);
  return mlirhost::getInherentAttr(own.schema, propertiesOf(op),
                                   name.getContext(), attrName);
}

void SchemaModel::setInherentAttr(Operation *op, StringAttr attrName,
                                  Attribute value) {
  if (const PreparedOp &own = prepared(); own.cls)
    mlirhost::setInherentAttr(own.schema, propertiesOf(op), attrName, value);
  else
    op->setDiscardableAttr(attrName, value);
}

void SchemaModel::populateInherentAttrs(Operation *op, NamedAttrList &attrs) {
  if (const PreparedOp &own = prepared(); own.cls)
    appendInherentAttrs(own.schema, propertiesOf(op), name.getContext(), attrs,
                        attributeNames);
}

LogicalResult SchemaModel::verifyInherentAttrs(OperationName opName,
                                               NamedAttrList &attrs,
                                               EmitErrorFn emitError) {
  const PreparedOp &own = prepared();
  return own.cls ? mlirhost::verifyInherentAttrs(own.schema, opName, attrs,
                                                 emitError)
                 : success();
}

int SchemaModel::getOpPropertyByteSize() {
  const PropertiesClass *cls = prepared().cls;
  return cls ? cls->size : 0;
}

void SchemaModel::initProperties(OperationName opName, OpaqueProperties storage,
                                 OpaqueProperties init) {
  prepared().properties.init(opName, storage.as<void *>(), init.as<void *>());
}

void SchemaModel::deleteProperties(OpaqueProperties properties) {
  prepared().properties.destroy(properties.as<void *>());
}

void SchemaModel::populateDefaultProperties(OperationName opName,
                                            OpaqueProperties properties) {
  prepared().properties.addDefaults(opName, properties.as<void *>());
}

LogicalResult SchemaModel::setPropertiesFromAttr(OperationName,
                                                 OpaqueProperties properties,
                                                 Attribute attr,
                                                 EmitErrorFn emitError) {
  const PreparedOp &own = prepared();
  if (!own.cls)
    return emitError() << "this operation does not support properties";
  return propertiesFromAttr(own.schema, properties.as<void *>(), attr,
                            emitError);
}

Attribute SchemaModel::getPropertiesAsAttr(Operation *op) {
  const PreparedOp &own = prepared();
  return own.cls ? propertiesToAttr(own.schema, propertiesOf(op),
                                    name.getContext(), attributeNames)
                 : Attribute();
}

void SchemaModel::copyProperties(OpaqueProperties to, OpaqueProperties from) {
  mlirhost::copyProperties(prepared().schema, to.as<void *>(),
                           from.as<void *>());
}

bool SchemaModel::compareProperties(OpaqueProperties lhs,
                                    OpaqueProperties rhs) {
  return equalProperties(prepared().schema, lhs.as<void *>(), rhs.as<void *>());
}

llvm::hash_code SchemaModel::hashProperties(OpaqueProperties properties) {
  const PreparedOp &own = prepared();
  return own.cls ? mlirhost::hashProperties(own.schema, properties.as<void *>())
                 : llvm::hash_code(0);
}

ModelHolder::ModelHolder(mlir::Dialect &dialect, const OpWithTraits &op) {
  new (storage) SchemaModel(dialect, op);
}

NewModel::operator std::unique_ptr<OperationName::Impl>() const {
  // The two have one size and address, so deleting the model frees its holder.
  return std::unique_ptr<OperationName::Impl>(
      std::launder(reinterpret_cast<SchemaModel *>(holder)));
}

void registerOp(mlir::Dialect &dialect, const OpSchema &schema) {
  mlir::RegisteredOperationName::insert(
      std::make_unique<SchemaModel>(dialect, schema), schema.layout.attrNames);
}

Operation *createOperation(const OpSchema &schema, OperationState &state) {
  // MLIR's general path copies and sorts the attributes, even if there are
  // none.
  if (!state.attributes.empty() || !state.regions.empty() ||
      state.propertiesAttr || schema.layout.unpackedSize ||
      schema.callbacks.addDefaultAttrs)
    return Operation::create(state);
  return Operation::create(state.location, state.name, state.types,
                           state.operands,
                           DictionaryAttr::get(state.name.getContext()),
                           state.getRawProperties(), state.successors, 0);
}

const OpSchema &schemaOf(OperationName name) {
  return PreparedOp::of(name).schema;
}

} // namespace tenon::mlirhost
