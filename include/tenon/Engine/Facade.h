// The base of every generated op class.

#ifndef TENON_ENGINE_FACADE_H
#define TENON_ENGINE_FACADE_H

#include "tenon/Engine/Adaptor.h"
#include "tenon/Engine/Traits.h"

namespace tenon::TENON_HOST {

/// The members that every op class has. They live in a template so that only
/// the ones that a file calls are compiled.
template <typename OpT, typename PropertiesT, template <typename> class... Ts>
class OpFacade : public ir::Op<OpT, Ts...> {
public:
  // Inheriting these would take the compiler longer.
  OpFacade(std::nullptr_t = nullptr) {}
  explicit OpFacade(Operation *op) : ir::Op<OpT, Ts...>(op) {}

#ifdef TENON_HOST_MLIR
  // MLIR's own holds its report of an unregistered op once for each class.
  static bool classof(Operation *op) {
#ifdef NDEBUG
    return op->getName().getTypeID() == TypeID::get<OpT>();
#else
    return isInstance(OpT::odsSchema, op);
#endif
  }
  using ir::Op<OpT, Ts...>::classof;
#endif

  using Properties = PropertiesT;

  using OdsOwnTraits = OwnTraits<>;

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

  [[gnu::always_inline]] static ArrayRef<StringRef> getAttributeNames() {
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
    if constexpr (std::is_empty_v<Properties>)
      addDefaultAttrs(OpT::odsSchema, attrs, name);
  }
  static std::optional<Attribute> getInherentAttr(Context *context,
                                                  const Properties &properties,
                                                  StringRef name) {
    return TENON_HOST::getInherentAttr(OpT::odsSchema, &properties, context,
                                       name);
  }
  static void setInherentAttr(Properties &properties, StringRef name,
                              Attribute value) {
    TENON_HOST::setInherentAttr(OpT::odsSchema, &properties, name, value);
  }
  static void populateInherentAttrs(Context *context,
                                    const Properties &properties,
                                    NamedAttrList &attrs) {
    appendInherentAttrs(OpT::odsSchema, &properties, context, attrs);
  }
  static LogicalResult verifyInherentAttrs(OperationName name,
                                           NamedAttrList &attrs,
                                           EmitErrorFn emitError) {
    return TENON_HOST::verifyInherentAttrs(OpT::odsSchema, name, attrs,
                                           emitError);
  }

  // Only a host with bytecode has the functions that these call.
  template <typename Reader>
  static LogicalResult readProperties(Reader &reader, OperationState &state) {
    return decodeProperties(OpT::odsSchema, reader, state);
  }
  template <typename Writer>
  void writeProperties(Writer &writer) {
    encodeProperties(OpT::odsSchema, *this, writer);
  }

  LogicalResult verifyInvariantsImpl() {
    return verifyDeclared(OpT::odsSchema, *this);
  }
  LogicalResult verifyInvariants() {
    return success(succeeded(verifyInvariantsImpl()) &&
                   succeeded(verifyHandWritten(OpT::odsSchema, *this)));
  }
};

} // namespace tenon::TENON_HOST

#endif // TENON_ENGINE_FACADE_H
