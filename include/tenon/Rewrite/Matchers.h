// Tests for constants.

#ifndef TENON_REWRITE_MATCHERS_H
#define TENON_REWRITE_MATCHERS_H

#include "tenon/IR/OpDefinition.h"

namespace tenon::thin {

/// What the `ConstantLike` op that defines `value` folds to, or null.
Attribute getConstantValue(Value value);

/// `matcher` is one of those below.
template <typename Matcher>
bool matchPattern(Attribute attr, const Matcher &matcher) {
  return attr && matcher(attr);
}
template <typename Matcher>
bool matchPattern(Value value, const Matcher &matcher) {
  return matchPattern(getConstantValue(value), matcher);
}

// NOLINTBEGIN(readability-identifier-naming)
template <typename AttrT = Attribute>
auto m_Constant(AttrT *bound = nullptr) {
  return [bound](Attribute attr) {
    if (bound && isa<AttrT>(attr))
      *bound = cast<AttrT>(attr);
    return isa<AttrT>(attr);
  };
}

inline auto m_ConstantInt(APInt *bound) {
  return [bound](Attribute attr) {
    if (isa<IntegerAttr>(attr))
      *bound = cast<IntegerAttr>(attr).getValue();
    return isa<IntegerAttr>(attr);
  };
}

inline auto m_Zero() {
  return [](Attribute attr) {
    return isa<IntegerAttr>(attr) &&
           cast<IntegerAttr>(attr).getValue().isZero();
  };
}

inline auto m_One() {
  return [](Attribute attr) {
    return isa<IntegerAttr>(attr) && cast<IntegerAttr>(attr).getValue().isOne();
  };
}
// NOLINTEND(readability-identifier-naming)

} // namespace tenon::thin

#endif // TENON_REWRITE_MATCHERS_H
