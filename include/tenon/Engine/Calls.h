// Lets the engine call the methods of an op class.

#ifndef TENON_ENGINE_CALLS_H
#define TENON_ENGINE_CALLS_H

#include "tenon/Engine/Build.h"

namespace tenon::TENON_HOST {
namespace call {

template <typename OpT>
bool holds(Operation *op, unsigned index) {
  return wrap<OpT>(op).odsHolds(index);
}

template <typename OpT>
LogicalResult verifySteps(Operation *op) {
  return wrap<OpT>(op).odsVerify();
}

template <typename OpT>
LogicalResult verify(Operation *op) {
  return wrap<OpT>(op).verify();
}

template <typename OpT>
LogicalResult verifyRegions(Operation *op) {
  return wrap<OpT>(op).verifyRegions();
}

template <typename OpT>
LogicalResult inferTypes(Context *context, std::optional<Location> loc,
                         ValueRange operands, DictionaryAttr attrs,
                         OpaqueProperties properties, RegionRange regions,
                         SmallVectorImpl<Type> &types) {
  return OpT::inferReturnTypes(context, loc, operands, attrs, properties,
                               regions, types);
}

template <typename OpT>
LogicalResult refineTypes(Context *context, std::optional<Location> loc,
                          ValueRange operands, DictionaryAttr attrs,
                          OpaqueProperties properties, RegionRange regions,
                          SmallVectorImpl<Type> &types) {
  return checkInferredTypes(context, loc, operands, attrs, properties, regions,
                            types, OpT::odsSchema);
}

template <typename OpT>
void addPatterns(RewritePatternSet &patterns, Context *context) {
  OpT::getCanonicalizationPatterns(patterns, context);
}

template <typename OpT>
LogicalResult canonicalize(Operation *op, PatternRewriter &rewriter) {
  return OpT::canonicalize(wrap<OpT>(op), rewriter);
}

template <typename OpT>
ParseResult parse(OpAsmParser &parser, OperationState &state) {
  return OpT::parse(parser, state);
}

template <typename OpT>
void print(Operation *op, OpAsmPrinter &printer) {
  wrap<OpT>(op).print(printer);
}

template <typename OpT>
void printDirective(Operation *op, OpAsmPrinter &printer, unsigned index) {
  wrap<OpT>(op).odsPrint(printer, index);
}

template <typename OpT>
void ensureTerminator(Region &region, Builder &builder, Location loc) {
  OpT::ensureTerminator(region, builder, loc);
}

template <typename OpT>
void addDefaultProperties(OperationName name, void *properties) {
  OpT::populateDefaultProperties(
      name, *static_cast<typename OpT::Properties *>(properties));
}

} // namespace call

// Extra declarations may mention these names for other reasons, so the compiler
// has to find the methods. Each is null if there is none.

template <typename OpT, typename = void>
inline constexpr decltype(OpCallbacks::parse) parserOf = nullptr;
template <typename OpT>
inline constexpr decltype(OpCallbacks::parse) parserOf<
    OpT, decltype(void(OpT::parse(std::declval<OpAsmParser &>(),
                                  std::declval<OperationState &>())))> =
    call::parse<OpT>;

template <typename OpT, typename = void>
inline constexpr decltype(OpCallbacks::print) printerOf = nullptr;
template <typename OpT>
inline constexpr decltype(OpCallbacks::print)
    printerOf<OpT, decltype(void(std::declval<OpT>().print(
                       std::declval<OpAsmPrinter &>())))> = call::print<OpT>;

} // namespace tenon::TENON_HOST

#endif // TENON_ENGINE_CALLS_H
