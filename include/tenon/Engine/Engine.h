// What op classes call to do their work. Every file that uses a dialect parses
// this header, so it holds only declarations and trivial inline functions.

#ifndef TENON_ENGINE_ENGINE_H
#define TENON_ENGINE_ENGINE_H

#include "tenon/Host.h"
#include "tenon/Version.h"

namespace tenon::TENON_HOST {

struct OpSchema;
class ParseState;

using EmitErrorFn = llvm::function_ref<InFlightDiagnostic()>;

#ifdef TENON_HOST_MLIR
/// Ends the program if `op` has the schema's name, but is not registered.
bool isInstance(const OpSchema &schema, Operation *op);
#endif

/// `OpT` if it is nothing but its pointer. A class is wider than that if it
/// inherits one empty base twice.
template <typename OpT>
using OpBits = std::conditional_t<sizeof(OpT) == sizeof(void *) &&
                                      __is_trivially_copyable(OpT),
                                  OpT, Operation *>;

/// `OP(op)`, without compiling the constructor of each base class.
#define TENON_WRAP(OP, op)                                                     \
  static_cast<OP>(__builtin_bit_cast(::tenon::TENON_HOST::OpBits<OP>, op))

template <typename OpT>
OpT wrap(Operation *op) {
  return TENON_WRAP(OpT, op);
}

//===----------------------------------------------------------------------===//
// Operand and result groups
//===----------------------------------------------------------------------===//

/// The first position and the length of a group.
using Span = std::pair<unsigned, unsigned>;

/// Locates group `index` from a size per group.
inline Span sizedSpan(const int32_t *sizes, unsigned index) {
  unsigned first = 0;
  for (unsigned i = 0; i != index; ++i)
    first += sizes[i];
  return {first, sizes[index]};
}

/// Locates a group among `total` values, where `numFixed` groups hold one value
/// and `numVarying` groups share the rest evenly.
inline Span evenSpan(unsigned total, unsigned numFixed, unsigned numVarying,
                     unsigned fixedBefore, unsigned varyingBefore,
                     bool varies) {
  unsigned share = (total - numFixed) / numVarying;
  return {fixedBefore + varyingBefore * share, varies ? share : 1};
}

Span operandSpan(const OpSchema &schema, Operation *op, unsigned index);
Span resultSpan(const OpSchema &schema, Operation *op, unsigned index);
/// Locates an operand group of an op that does not exist yet.
Span operandSpan(const OpSchema &schema, const void *properties,
                 DictionaryAttr attrs, unsigned total, unsigned index);

inline OperandRange operandsIn(Operation *op, Span span) {
  return op->getOperands().slice(span.first, span.second);
}
inline ResultRange resultsIn(Operation *op, Span span) {
  return op->getResults().slice(span.first, span.second);
}
inline Value optionalOperandIn(Operation *op, Span span) {
  return span.second ? op->getOperand(span.first) : Value();
}
inline Value optionalResultIn(Operation *op, Span span) {
  return span.second ? op->getResult(span.first) : Value();
}

/// `value`, which may be null, as one that is known to have the type `T`.
template <typename T>
TypedValue<T> typed(Value value) {
  assert((!value || llvm::isa<T>(value.getType())) && "the op does not verify");
  return TypedValue<T>(value.getImpl());
}

MutableOperandRange mutableOperands(const OpSchema &schema, Operation *op,
                                    unsigned index);
MutableOperandRangeRange mutableNestedOperands(const OpSchema &schema,
                                               Operation *op, unsigned index);

/// Suggests each result group's name for its first value.
void nameResults(const OpSchema &schema, Operation *op,
                 llvm::function_ref<void(Value, StringRef)> setName);

//===----------------------------------------------------------------------===//
// Inherent attributes and properties
//===----------------------------------------------------------------------===//

/// The type ID of every `Properties` that is plain bytes. Sharing it lets one
/// function allocate them all.
TypeID plainPropertiesId();

ArrayRef<StringRef> attributeNames(const OpSchema &schema);

inline StringAttr attributeName(OperationName name, unsigned index) {
  assert(name.isRegistered() && "the op's dialect is not loaded");
  return name.getAttributeNames()[index];
}

/// Writes the default of an attribute to `field`, which has its class.
void loadDefault(const OpSchema &schema, unsigned slot, Context *context,
                 void *field);
/// Sets an attribute from its plain C++ value, or clears it if `value` is null.
void setAttrValue(const OpSchema &schema, Operation *op, unsigned slot,
                  const void *value);

LogicalResult propertiesFromAttr(const OpSchema &schema, void *properties,
                                 Attribute attr, EmitErrorFn emitError);
/// Like `propertiesFromAttr`, for just the entries that `prop-dict` holds.
LogicalResult propertiesFromParsedAttr(const OpSchema &schema, void *properties,
                                       Attribute attr, EmitErrorFn emitError);
/// `names` are the op's interned attribute names, if at hand.
Attribute propertiesToAttr(const OpSchema &schema, const void *properties,
                           Context *context, ArrayRef<StringAttr> names = {});
llvm::hash_code hashProperties(const OpSchema &schema, const void *properties);
void addDefaultProperties(const OpSchema &schema, void *properties,
                          OperationName name);
/// The same for an op that keeps its attributes in its dictionary.
void addDefaultAttrs(const OpSchema &schema, NamedAttrList &attrs,
                     OperationName name);

std::optional<Attribute> getInherentAttr(const OpSchema &schema,
                                         const void *properties,
                                         Context *context, StringRef name);
void setInherentAttr(const OpSchema &schema, void *properties, StringRef name,
                     Attribute value);
void appendInherentAttrs(const OpSchema &schema, const void *properties,
                         Context *context, NamedAttrList &attrs,
                         ArrayRef<StringAttr> names = {});

//===----------------------------------------------------------------------===//
// Building
//===----------------------------------------------------------------------===//

/// Where a builder gets the result types.
enum class ResultsFrom : uint8_t {
  /// One argument per result group.
  Groups,
  /// One argument, a `TypeRange`.
  Range,
  Inference,
  FirstOperand,
  FirstAttribute
};

/// What a builder takes after the result types.
enum class Takes : uint8_t {
  /// An argument per operand group, per attribute in slot order (but none that
  /// holds a nested group's sizes) and per successor group, then the length of
  /// a variadic region list.
  Parts,
  /// The same, with plain values for the attributes that can be built from one.
  Values,
  /// All operands, all attributes, and the number of regions if it varies.
  Ranges,
  /// The same, with `Properties` before the attributes.
  Properties
};

/// The address of each argument of a builder.
using Arguments = std::initializer_list<const void *>;

/// The body of a default `build`. The caller sets native properties beforehand.
void build(const OpSchema &schema, OperationState &state, ResultsFrom results,
           Takes takes, Arguments args);

/// The body of a default `create`. `builder` is an `OpBuilder` or, without
/// `loc`, an `ImplicitLocOpBuilder`.
Operation *create(const OpSchema &schema, void *builder, const Location *loc,
                  ResultsFrom results, Takes takes, Arguments args);

// What default builders call. Taking addresses here spares each of them a
// search for an overloaded `&`.

template <typename OpT, typename... Ts>
void buildOp(OperationState &state, ResultsFrom results, Takes takes,
             const Ts &...args) {
  build(OpT::odsSchema, state, results, takes, {&args...});
}
template <typename OpT, typename... Ts>
OpT createOp(OpBuilder &builder, const Location &loc, ResultsFrom results,
             Takes takes, const Ts &...args) {
  return wrap<OpT>(
      create(OpT::odsSchema, &builder, &loc, results, takes, {&args...}));
}
template <typename OpT, typename... Ts>
OpT createOpHere(ImplicitLocOpBuilder &builder, ResultsFrom results,
                 Takes takes, const Ts &...args) {
  return wrap<OpT>(
      create(OpT::odsSchema, &builder, nullptr, results, takes, {&args...}));
}

/// Computes the result types by `OpLayout::inferredResults`.
LogicalResult inferDeclaredTypes(Context *context, const ValueRange &operands,
                                 DictionaryAttr attrs,
                                 OpaqueProperties properties,
                                 SmallVectorImpl<Type> &types,
                                 const OpSchema &schema);

//===----------------------------------------------------------------------===//
// Verification and assembly
//===----------------------------------------------------------------------===//

/// Checks all that the `.td` declares, apart from native traits.
LogicalResult verifyDeclared(const OpSchema &schema, Operation *op);
/// Runs the op's own `verify`, if it has one. Groups of unequal size are then
/// reported here, after it, because projects' tests match their own message.
LogicalResult verifyHandWritten(const OpSchema &schema, Operation *op);
/// Checks the attributes and properties of an op that does not exist yet.
LogicalResult verifyProperties(const OpSchema &schema, const void *properties,
                               DictionaryAttr attrs, Location loc);
/// Checks that `sizes` split `count` values into groups.
LogicalResult verifyGroupSizes(Operation *op, ArrayRef<int32_t> sizes,
                               StringRef sizesName, StringRef groupName,
                               size_t count);
/// Checks those of `attrs` that are inherent.
LogicalResult verifyInherentAttrs(const OpSchema &schema, OperationName name,
                                  const NamedAttrList &attrs,
                                  EmitErrorFn emitError);

ParseResult parseOp(const OpSchema &schema, OpAsmParser &parser,
                    OperationState &state);
void printOp(const OpSchema &schema, Operation *op, OpAsmPrinter &printer);

} // namespace tenon::TENON_HOST

#endif // TENON_ENGINE_ENGINE_H
