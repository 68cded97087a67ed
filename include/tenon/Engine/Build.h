// What the definitions of builders and type inference call.

#ifndef TENON_ENGINE_BUILD_H
#define TENON_ENGINE_BUILD_H

#include "tenon/Engine/Schema.h"

#include TENON_HOST_BUILDERS_H

namespace tenon::TENON_HOST {

/// The `Properties` of `state`, which are added if need be.
void *addProperties(const OpSchema &schema, OperationState &state);

/// An op between `create` and its insertion. It has no destructor, so that the
/// many `create` functions hold no clean-up code.
class PendingOp {
public:
  PendingOp(const OpSchema &schema, Location loc);

  OperationState &state() {
    return *std::launder(reinterpret_cast<OperationState *>(storage));
  }

  /// Creates the op and ends the life of `state()`.
  Operation *insert(OpBuilder &builder);

private:
  alignas(OperationState) unsigned char storage[sizeof(OperationState)];
};

/// Checks that `types` are the ones that the op infers.
LogicalResult
checkInferredTypes(Context *context, std::optional<Location> loc,
                   const ValueRange &operands, DictionaryAttr attrs,
                   OpaqueProperties properties, const RegionRange &regions,
                   SmallVectorImpl<Type> &types, const OpSchema &schema);

/// The argument of a builder or setter whose declared type is `T`.
template <typename T>
std::remove_reference_t<T> &argument(const void *address) {
  return *static_cast<std::remove_reference_t<T> *>(
      const_cast<void *>(address));
}

/// Appends what a type rule computed; see `TypeRule::transform`.
bool yieldType(SmallVectorImpl<Type> &types, Type type);

template <typename T>
bool yieldTypes(SmallVectorImpl<Type> &types, T &&computed) {
  if constexpr (std::is_convertible_v<T, Type>) {
    return yieldType(types, computed);
  } else {
    types.append(std::begin(computed), std::end(computed));
    return true;
  }
}

} // namespace tenon::TENON_HOST

#endif // TENON_ENGINE_BUILD_H
