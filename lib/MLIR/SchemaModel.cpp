#include "tenon/MLIR/SchemaModel.h"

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

static LogicalResult runAll(ArrayRef<VerifyFn> steps, Operation *op) {
  for (VerifyFn step : steps)
    if (failed(step(op)))
      return failure();
  return success();
}

static bool equalFields(const OpLayout &layout, const void *lhs,
                        const void *rhs) {
  for (const AttrSlot &slot : layout.attrs)
    if (loadAttr(lhs, slot) != loadAttr(rhs, slot))
      return false;
  bool equal = true;
  forEachSizedList(layout, [&](const ValueList &list, StringRef) {
    equal &= sizesOf(lhs, list) == sizesOf(rhs, list);
  });
  return equal;
}

SchemaModel::SchemaModel(mlir::Dialect &dialect, const OpSchema &schema,
                         std::initializer_list<const TraitInfo *> ownTraits)
    : Impl(schema.name, &dialect, schema.getId(), InterfaceMap()),
      schema(schema), callbacks(schema.callbacks),
      cls(schema.layout.propertiesClass) {
  const auto *nextOwn = ownTraits.begin();
  for (const TraitInfo *shared : schema.traits) {
    const TraitInfo &trait = *(shared ? shared : *nextOwn++);
    traitIds.push_back(trait.getId());
    if (trait.verify)
      verifiers.push_back(trait.verify);
    if (trait.verifyRegions)
      regionVerifiers.push_back(trait.verifyRegions);
    if (trait.fold)
      traitFolders.push_back(trait.fold);
    if (trait.attach)
      trait.attach(interfaceMap, schema);
  }
  if (callbacks.verify)
    verifiers.push_back([](Operation *op) {
      return verifyHandWritten(schemaOf(op->getName()), op);
    });
  if (callbacks.verifyRegions)
    regionVerifiers.push_back(callbacks.verifyRegions);
}

SchemaModel::~SchemaModel() = default;

bool SchemaModel::hasTrait(TypeID id) {
  return llvm::is_contained(traitIds, id);
}

LogicalResult SchemaModel::verifyInvariants(Operation *op) {
  return runAll(verifiers, op);
}
LogicalResult SchemaModel::verifyRegionInvariants(Operation *op) {
  return runAll(regionVerifiers, op);
}

LogicalResult SchemaModel::foldHook(Operation *op, ArrayRef<Attribute> operands,
                                    SmallVectorImpl<OpFoldResult> &results) {
  bool folded = false;
  if (schema.foldOne) {
    OpFoldResult result = schema.foldOne(op, operands);
    folded = static_cast<bool>(result);
    // Returning the op's own result means that it was folded in place.
    if (folded && llvm::dyn_cast<Value>(result) != op->getResult(0))
      results.push_back(result);
  } else if (schema.foldMany) {
    folded = succeeded(schema.foldMany(op, operands, results));
  }
  if (folded && !results.empty())
    return success();
  for (FoldFn fold : traitFolders)
    if (succeeded(fold(op, operands, results)))
      return success();
  return success(folded);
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
  else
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
  if (!cls)
    return;
  if (cls->construct)
    cls->construct(storage.as<void *>(), init.as<void *>());
  else if (init)
    copyProperties(storage, init);
  else
    std::memset(storage.as<void *>(), 0, cls->size);
  populateDefaultProperties(opName, storage);
}

void SchemaModel::deleteProperties(OpaqueProperties properties) {
  if (cls && cls->destroy)
    cls->destroy(properties.as<void *>());
}

void SchemaModel::populateDefaultProperties(OperationName opName,
                                            OpaqueProperties properties) {
  if (cls && callbacks.addDefaultProperties)
    callbacks.addDefaultProperties(opName, properties.as<void *>());
  else if (cls)
    addDefaultProperties(schema, properties.as<void *>(), opName);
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
  if (cls && cls->assign)
    cls->assign(to.as<void *>(), from.as<void *>());
  else if (cls)
    std::memmove(to.as<void *>(), from.as<void *>(), cls->size);
}

bool SchemaModel::compareProperties(OpaqueProperties lhs,
                                    OpaqueProperties rhs) {
  if (!cls)
    return true;
  if (cls->equal)
    return cls->equal(lhs.as<void *>(), rhs.as<void *>());
  return equalFields(schema.layout, lhs.as<const void *>(),
                     rhs.as<const void *>());
}

llvm::hash_code SchemaModel::hashProperties(OpaqueProperties properties) {
  return cls ? mlirhost::hashProperties(schema, properties.as<void *>())
             : llvm::hash_code(0);
}

void registerOp(mlir::Dialect &dialect, const OpSchema &schema) {
  mlir::RegisteredOperationName::insert(
      std::make_unique<SchemaModel>(dialect, schema), schema.layout.attrNames);
}

LogicalResult verifyRegistered(Operation *op) {
  return verifyDeclared(schemaOf(op->getName()), op);
}

} // namespace tenon::mlirhost
