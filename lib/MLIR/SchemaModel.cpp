#include "SchemaModel.h"

#include "mlir/IR/Dialect.h"

namespace tenon::mlirhost {
namespace {

/// Opens up MLIR's behaviour for ops without a syntax of their own.
struct DefaultAssembly : mlir::OpState {
  using OpState::parse;
  using OpState::print;
  using OpState::printOpName;
};

class SchemaModel final : public OperationName::Impl {
public:
  SchemaModel(mlir::Dialect &dialect, const OpSchema &schema)
      : Impl(schema.name, &dialect, schema.getId(), InterfaceMap()), schema(schema),
        callbacks(schema.callbacks), cls(schema.layout.propertiesClass) {
    for (const TraitInfo *trait : schema.traits) {
      traitIds.push_back(trait->getId());
      if (trait->verify)
        verifiers.push_back(trait->verify);
      if (trait->verifyRegions)
        regionVerifiers.push_back(trait->verifyRegions);
      if (trait->fold)
        traitFolders.push_back(trait->fold);
      if (trait->attach)
        trait->attach(interfaceMap, schema);
    }
    if (callbacks.verify)
      verifiers.push_back(callbacks.verify);
    if (callbacks.verifyRegions)
      regionVerifiers.push_back(callbacks.verifyRegions);
  }

  bool hasTrait(TypeID id) override { return llvm::is_contained(traitIds, id); }

  LogicalResult verifyInvariants(Operation *op) override {
    return runAll(verifiers, op);
  }
  LogicalResult verifyRegionInvariants(Operation *op) override {
    return runAll(regionVerifiers, op);
  }

  LogicalResult foldHook(Operation *op, ArrayRef<Attribute> operands,
                         SmallVectorImpl<OpFoldResult> &results) override {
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

  void getCanonicalizationPatterns(RewritePatternSet &patterns,
                                   Context *context) override {
    if (callbacks.addPatterns)
      callbacks.addPatterns(patterns, context);
  }

  OperationName::ParseAssemblyFn getParseAssemblyFn() override {
    if (schema.format)
      return [this](OpAsmParser &parser, OperationState &state) {
        return parseOp(schema, parser, state);
      };
    return callbacks.parse ? callbacks.parse : DefaultAssembly::parse;
  }

  void printAssembly(Operation *op, OpAsmPrinter &printer,
                     StringRef defaultDialect) override {
    if (!schema.format && !callbacks.print)
      return DefaultAssembly::print(op, printer, defaultDialect);
    DefaultAssembly::printOpName(op, printer, defaultDialect);
    if (schema.format)
      printOp(schema, op, printer);
    else
      callbacks.print(op, printer);
  }

  void populateDefaultAttrs(const OperationName &opName,
                            NamedAttrList &attrs) override {
    if (callbacks.addDefaultAttrs)
      callbacks.addDefaultAttrs(opName, attrs);
    else
      addDefaultAttrs(schema, attrs, opName);
  }

  std::optional<Attribute> getInherentAttr(Operation *op,
                                           StringRef attrName) override {
    if (!cls)
      return op->getDiscardableAttr(attrName);
    return mlirhost::getInherentAttr(schema, propertiesOf(op),
                                     name.getContext(), attrName);
  }

  void setInherentAttr(Operation *op, StringAttr attrName,
                       Attribute value) override {
    if (cls)
      mlirhost::setInherentAttr(schema, propertiesOf(op), attrName, value);
    else
      op->setDiscardableAttr(attrName, value);
  }

  void populateInherentAttrs(Operation *op, NamedAttrList &attrs) override {
    if (cls)
      appendInherentAttrs(schema, propertiesOf(op), name.getContext(), attrs,
                          attributeNames);
  }

  LogicalResult verifyInherentAttrs(OperationName opName, NamedAttrList &attrs,
                                    EmitErrorFn emitError) override {
    return cls ? mlirhost::verifyInherentAttrs(schema, opName, attrs, emitError)
               : success();
  }

  int getOpPropertyByteSize() override { return cls ? cls->size : 0; }

  void initProperties(OperationName opName, OpaqueProperties storage,
                      OpaqueProperties init) override {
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

  void deleteProperties(OpaqueProperties properties) override {
    if (cls && cls->destroy)
      cls->destroy(properties.as<void *>());
  }

  void populateDefaultProperties(OperationName opName,
                                 OpaqueProperties properties) override {
    if (cls && callbacks.addDefaultProperties)
      callbacks.addDefaultProperties(opName, properties.as<void *>());
    else if (cls)
      addDefaultProperties(schema, properties.as<void *>(), opName);
  }

  LogicalResult setPropertiesFromAttr(OperationName,
                                      OpaqueProperties properties,
                                      Attribute attr,
                                      EmitErrorFn emitError) override {
    if (!cls)
      return emitError() << "this operation does not support properties";
    return propertiesFromAttr(schema, properties.as<void *>(), attr, emitError);
  }

  Attribute getPropertiesAsAttr(Operation *op) override {
    return cls ? propertiesToAttr(schema, propertiesOf(op), name.getContext(),
                                  attributeNames)
               : Attribute();
  }

  void copyProperties(OpaqueProperties to, OpaqueProperties from) override {
    if (cls && cls->assign)
      cls->assign(to.as<void *>(), from.as<void *>());
    else if (cls)
      std::memmove(to.as<void *>(), from.as<void *>(), cls->size);
  }

  bool compareProperties(OpaqueProperties lhs, OpaqueProperties rhs) override {
    if (!cls)
      return true;
    if (cls->equal)
      return cls->equal(lhs.as<void *>(), rhs.as<void *>());
    return equalFields(lhs.as<const void *>(), rhs.as<const void *>());
  }

  llvm::hash_code hashProperties(OpaqueProperties properties) override {
    return cls ? mlirhost::hashProperties(schema, properties.as<void *>())
               : llvm::hash_code(0);
  }

  const OpSchema &schema;

private:
  static LogicalResult runAll(ArrayRef<VerifyFn> steps, Operation *op) {
    for (VerifyFn step : steps)
      if (failed(step(op)))
        return failure();
    return success();
  }

  bool equalFields(const void *lhs, const void *rhs) {
    for (const AttrSlot &slot : schema.layout.attrs)
      if (loadAttr(lhs, slot) != loadAttr(rhs, slot))
        return false;
    bool equal = true;
    forEachSizedList(schema.layout, [&](const ValueList &list, StringRef) {
      equal &= sizesOf(lhs, list) == sizesOf(rhs, list);
    });
    return equal;
  }

  const OpCallbacks &callbacks;
  const PropertiesClass *cls;
  SmallVector<TypeID, 16> traitIds;
  SmallVector<VerifyFn, 12> verifiers;
  SmallVector<VerifyFn, 2> regionVerifiers;
  SmallVector<FoldFn, 1> traitFolders;
};

} // namespace

void registerOp(mlir::Dialect &dialect, const OpSchema &schema) {
  mlir::RegisteredOperationName::insert(
      std::make_unique<SchemaModel>(dialect, schema),
      schema.layout.attrNames);
}

const OpSchema &schemaOf(OperationName name) {
  auto *impl = static_cast<OperationName::Impl *>(name.getAsOpaquePointer());
  return static_cast<SchemaModel *>(impl)->schema;
}

LogicalResult verifyRegistered(Operation *op) {
  return verifyDeclared(schemaOf(op->getName()), op);
}

} // namespace tenon::mlirhost
