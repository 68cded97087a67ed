// The base of every generated adaptor.

#ifndef TENON_ENGINE_ADAPTOR_H
#define TENON_ENGINE_ADAPTOR_H

#include "tenon/Engine/Engine.h"

namespace tenon::TENON_HOST {

/// The attributes and regions of an op, with `RangeT` standing in for its
/// operands.
template <typename OpT, typename PropertiesT, typename RangeT>
class AdaptorBase {
  template <typename T>
  using IfOp = std::enable_if_t<std::is_same_v<T, OpT>>;

public:
  using Properties = PropertiesT;

  AdaptorBase(RangeT values, DictionaryAttr attrs, const Properties &properties,
              RegionRange regions = {})
      : odsOperands(values), odsAttrs(attrs), odsProperties(properties),
        odsRegions(regions) {}

  AdaptorBase(RangeT values, DictionaryAttr attrs, OpaqueProperties properties,
              RegionRange regions = {})
      : AdaptorBase(values, attrs,
                    properties ? *properties.as<Properties *>() : Properties{},
                    regions) {}

  AdaptorBase(RangeT values, DictionaryAttr attrs)
      : AdaptorBase(values, attrs, Properties{}) {}

  template <typename OtherRangeT>
  AdaptorBase(RangeT values,
              const AdaptorBase<OpT, Properties, OtherRangeT> &other)
      : AdaptorBase(values, other.odsAttrs, other.odsProperties,
                    other.odsRegions) {}

  template <typename T, typename = IfOp<T>>
  AdaptorBase(RangeT values, T op)
      : AdaptorBase(values, op->getRawDictionaryAttrs(), op.getProperties(),
                    op->getRegions()) {}

  template <typename T, typename = IfOp<T>>
  AdaptorBase(T op) : AdaptorBase(op->getOperands(), op) {}

  const Properties &getProperties() { return odsProperties; }
  DictionaryAttr getAttributes() { return odsAttrs; }
  RegionRange getRegions() { return odsRegions; }
  RangeT getOperands() { return odsOperands; }

  Span getODSOperandIndexAndLength(unsigned index) {
    return operandSpan(OpT::odsSchema, &odsProperties, odsAttrs,
                       odsOperands.size(), index);
  }
  RangeT getODSOperands(unsigned index) {
    return odsRange(getODSOperandIndexAndLength(index));
  }

  LogicalResult verify(Location loc) {
    return verifyProperties(OpT::odsSchema, &odsProperties, odsAttrs, loc);
  }

protected:
  // These depend on `RangeT`, so a getter that uses them is checked only in the
  // files that call it.
  using OpType = OpT;
  template <typename T>
  using Later = T;

  using ValueT = llvm::detail::ValueOfRange<RangeT>;

  ValueT odsAt(unsigned position) {
    return *std::next(odsOperands.begin(), position);
  }
  ValueT odsOptional(Span span) {
    return span.second ? odsAt(span.first) : ValueT{};
  }
  RangeT odsRange(Span span) {
    auto first = std::next(odsOperands.begin(), span.first);
    return {first, std::next(first, span.second)};
  }
  SmallVector<RangeT> odsNested(Span span, ArrayRef<int32_t> sizes) {
    SmallVector<RangeT> groups;
    for (int32_t size : sizes) {
      groups.push_back(odsRange({span.first, size}));
      span.first += size;
    }
    return groups;
  }

  RangeT odsOperands;
  DictionaryAttr odsAttrs;
  Properties odsProperties;
  RegionRange odsRegions;

  template <typename, typename, typename>
  friend class AdaptorBase;
};

} // namespace tenon::TENON_HOST

#endif // TENON_ENGINE_ADAPTOR_H
