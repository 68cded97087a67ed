#include "tenon/MLIR/SchemaModel.h"

#include "tenon/Engine/Format.h"
#include "tenon/Engine/TraitSet.h"
#include "tenon/Hashing.h"

#include "tenon/MLIR/OpDefs.h"

#include "mlir/IR/Dialect.h"

#include <bitset>

namespace tenon::mlirhost {
namespace {

/// Opens up MLIR's behaviour for ops without a syntax of their own.
struct DefaultAssembly : mlir::OpState {
  using OpState::parse;
  using OpState::print;
  using OpState::printOpName;
};

} // namespace

struct SchemaModel::Prepared {
  Prepared(const OpSchema &schema, OwnTraitList ownTraits)
      : traits(schema, ownTraits), properties(schema) {
    for (TypeID id : traits.getIds())
      filter.set(hash(id));
  }

  bool hasTrait(TypeID id) const {
    return filter[hash(id)] && llvm::is_contained(traits.getIds(), id);
  }

  TraitSet traits;
  PropertiesMaker properties;

private:
  /// A bit for the hash of each ID. Most queries are for a trait that the op
  /// lacks, and end here.
  std::bitset<256> filter;

  static uint8_t hash(TypeID id) {
    return WordHash().add(id.getAsOpaquePointer()).get();
  }
};

SchemaModel::SchemaModel(mlir::Dialect &dialect, const OpSchema &schema,
                         OwnTraitList ownTraits)
    : Impl(schema.name, &dialect, schema.getId(), InterfaceMap()),
      schema(schema), callbacks(schema.callbacks),
      cls(schema.layout.propertiesClass), ownTraits(ownTraits) {
  attachInterfaces(schema, ownTraits, interfaceMap);
}

SchemaModel::~SchemaModel() { delete made.load(); }

[[gnu::cold, gnu::noinline]] const SchemaModel::Prepared &
SchemaModel::prepare() {
  auto own = std::make_unique<Prepared>(schema, ownTraits);
  // Another thread may have been faster.
  const Prepared *other = nullptr;
  return made.compare_exchange_strong(other, own.get()) ? *own.release()
                                                        : *other;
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
  return prepared().traits.fold(schema, op, operands, results);
}

void SchemaModel::getCanonicalizationPatterns(RewritePatternSet &patterns,
                                              Context *context) {
  if (callbacks.addPatterns)
    callbacks.addPatterns(patterns, context);
}

OperationName::ParseAssemblyFn SchemaModel::getParseAssemblyFn() {
  if (schema.format)
    return [this](OpAsmParser &parser, OperationState &state) {
      return parseOp(schema, parser, state);
    };
  return callbacks.parse ? callbacks.parse : DefaultAssembly::parse;
}

void SchemaModel::printAssembly(Operation *op, OpAsmPrinter &printer,
                                StringRef defaultDialect) {
  if (!schema.format && !callbacks.print)
    return DefaultAssembly::print(op, printer, defaultDialect);
  if (!hasCustomForm(schema, op))
    return printer.printGenericOp(op);
  DefaultAssembly::printOpName(op, printer, defaultDialect);
  if (schema.format)
    printOp(schema, op, printer);
  else
    callbacks.print(op, printer);
}

void SchemaModel::populateDefaultAttrs(const OperationName &opName,
                                       NamedAttrList &attrs) {
  if (callbacks.addDefaultAttrs)
    callbacks.addDefaultAttrs(opName, attrs);
  else if (schema.layout.unpackedSize)
    addDefaultAttrs(schema, attrs, opName);
}

std::optional<Attribute> SchemaModel::getInherentAttr(Operation *op,
                                                      StringRef attrName) {
  if (!cls)
    return op->getDiscardableAttr(attrName);
  return mlirhost::getInherentAttr(schema, propertiesOf(op), name.getContext(),
                                   attrName);
}

void SchemaModel::setInherentAttr(Operation *op, StringAttr attrName,
                                  Attribute value) {
  if (cls)
    mlirhost::setInherentAttr(schema, propertiesOf(op), attrName, value);
  else
    op->setDiscardableAttr(attrName, value);
}

void SchemaModel::populateInherentAttrs(Operation *op, NamedAttrList &attrs) {
  if (cls)
    appendInherentAttrs(schema, propertiesOf(op), name.getContext(), attrs,
                        attributeNames);
}

LogicalResult SchemaModel::verifyInherentAttrs(OperationName opName,
                                               NamedAttrList &attrs,
                                               EmitErrorFn emitError) {
  return cls ? mlirhost::verifyInherentAttrs(schema, opName, attrs, emitError)
             : success();
}

int SchemaModel::getOpPropertyByteSize() { return cls ? cls->size : 0; }

void SchemaModel::initProperties(OperationName opName, OpaqueProperties storage,
                                 OpaqueProperties init) {
  prepared().properties.init(opName, storage.as<void *>(), init.as<void *>());
}

void SchemaModel::deleteProperties(OpaqueProperties properties) {
  if (cls && cls->destroy)
    cls->destroy(properties.as<void *>());
}

void SchemaModel::populateDefaultProperties(OperationName opName,
                                            OpaqueProperties properties) {
  prepared().properties.addDefaults(opName, properties.as<void *>());
}

LogicalResult SchemaModel::setPropertiesFromAttr(OperationName,
                                                 OpaqueProperties properties,
                                                 Attribute attr,
                                                 EmitErrorFn emitError) {
  if (!cls)
    return emitError() << "this operation does not support properties";
  return propertiesFromAttr(schema, properties.as<void *>(), attr, emitError);
}

Attribute SchemaModel::getPropertiesAsAttr(Operation *op) {
  return cls ? propertiesToAttr(schema, propertiesOf(op), name.getContext(),
                                attributeNames)
             : Attribute();
}

void SchemaModel::copyProperties(OpaqueProperties to, OpaqueProperties from) {
  mlirhost::copyProperties(schema, to.as<void *>(), from.as<void *>());
}

bool SchemaModel::compareProperties(OpaqueProperties lhs,
                                    OpaqueProperties rhs) {
  return equalProperties(schema, lhs.as<void *>(), rhs.as<void *>());
}

llvm::hash_code SchemaModel::hashProperties(OpaqueProperties properties) {
  return cls ? mlirhost::hashProperties(schema, properties.as<void *>())
             : llvm::hash_code(0);
}

NewModel::operator std::unique_ptr<OperationName::Impl>() const {
  return std::unique_ptr<OperationName::Impl>(model);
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
  auto *impl = static_cast<OperationName::Impl *>(name.getAsOpaquePointer());
  return static_cast<SchemaModel *>(impl)->schema;
}

} // namespace tenon::mlirhost
