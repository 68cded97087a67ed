// What generated op declarations need on MLIR.

#ifndef TENON_MLIR_OPDECLS_H
#define TENON_MLIR_OPDECLS_H

#include "tenon/Engine/Adaptor.h"
#include "tenon/MLIR/SchemaModel.h"

namespace mlir {
class DialectBytecodeReader;
class DialectBytecodeWriter;
} // namespace mlir

namespace tenon::mlirhost {

LogicalResult readProperties(const OpSchema &schema,
                             mlir::DialectBytecodeReader &reader,
                             OperationState &state);
void writeProperties(const OpSchema &schema, Operation *op,
                     mlir::DialectBytecodeWriter &writer);

/// The members that every op class has. They live in a template so that only
/// the ones that a file calls are compiled.
template <typename OpT, typename PropertiesT, template <typename> class... Ts>
class OpFacade : public mlir::Op<OpT, Ts...> {
public:
  using mlir::Op<OpT, Ts...>::Op;
  using Properties = PropertiesT;

  // An op class hides these if it has a group that is not one value.
  static constexpr bool odsOperandsVary = false;
  static constexpr bool odsResultsVary = false;

  Span getODSOperandIndexAndLength(unsigned index) {
    if constexpr (!OpT::odsOperandsVary)
      return {index, 1};
    else
      return operandSpan(OpT::odsSchema, *this, index);
  }
  Span getODSResultIndexAndLength(unsigned index) {
    if constexpr (!OpT::odsResultsVary)
      return {index, 1};
    else
      return resultSpan(OpT::odsSchema, *this, index);
  }
  OperandRange getODSOperands(unsigned index) {
    return operandsIn(*this, getODSOperandIndexAndLength(index));
  }
  ResultRange getODSResults(unsigned index) {
    return resultsIn(*this, getODSResultIndexAndLength(index));
  }

  static ArrayRef<StringRef> getAttributeNames() {
    return attributeNames(OpT::odsSchema);
  }
  static LogicalResult setPropertiesFromAttr(Properties &properties,
                                             Attribute attr,
                                             EmitErrorFn emitError) {
    return propertiesFromAttr(OpT::odsSchema, &properties, attr, emitError);
  }
  static LogicalResult setPropertiesFromParsedAttr(Properties &properties,
                                                   Attribute attr,
                                                   EmitErrorFn emitError) {
    return propertiesFromParsedAttr(OpT::odsSchema, &properties, attr,
                                    emitError);
  }
  static Attribute getPropertiesAsAttr(Context *context,
                                       const Properties &properties) {
    return propertiesToAttr(OpT::odsSchema, &properties, context);
  }
  static llvm::hash_code computePropertiesHash(const Properties &properties) {
    return hashProperties(OpT::odsSchema, &properties);
  }
  static void populateDefaultProperties(OperationName name,
                                        Properties &properties) {
    addDefaultProperties(OpT::odsSchema, &properties, name);
  }
  static void populateDefaultAttrs(const OperationName &name,
                                   NamedAttrList &attrs) {
    addDefaultAttrs(OpT::odsSchema, attrs, name);
  }
  static std::optional<Attribute> getInherentAttr(Context *context,
                                                  const Properties &properties,
                                                  StringRef name) {
    return mlirhost::getInherentAttr(OpT::odsSchema, &properties, context,
                                     name);
  }
  static void setInherentAttr(Properties &properties, StringRef name,
                              Attribute value) {
    mlirhost::setInherentAttr(OpT::odsSchema, &properties, name, value);
  }
  static void populateInherentAttrs(Context *context,
                                    const Properties &properties,
                                    NamedAttrList &attrs) {
    appendInherentAttrs(OpT::odsSchema, &properties, context, attrs);
  }
  static LogicalResult verifyInherentAttrs(OperationName name,
                                           NamedAttrList &attrs,
                                           EmitErrorFn emitError) {
    return mlirhost::verifyInherentAttrs(OpT::odsSchema, name, attrs,
                                         emitError);
  }

  static LogicalResult readProperties(mlir::DialectBytecodeReader &reader,
                                      OperationState &state) {
    return mlirhost::readProperties(OpT::odsSchema, reader, state);
  }
  void writeProperties(mlir::DialectBytecodeWriter &writer) {
    mlirhost::writeProperties(OpT::odsSchema, *this, writer);
  }

  LogicalResult verifyInvariantsImpl() {
    return verifyDeclared(OpT::odsSchema, *this);
  }
  LogicalResult verifyInvariants() {
    return success(succeeded(verifyInvariantsImpl()) &&
                   succeeded(verifyHandWritten(OpT::odsSchema, *this)));
  }
};

} // namespace tenon::mlirhost

#endif // TENON_MLIR_OPDECLS_H
