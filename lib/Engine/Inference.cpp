// Computes result types from the rules in a schema.

#include "Internal.h"

#include "tenon/Engine/Build.h"

namespace tenon::TENON_HOST {

bool yieldType(SmallVectorImpl<Type> &types, Type type) {
  types.push_back(type);
  return false;
}

bool applyTypeRule(const TypeRule &rule, const TypeRuleInput &input,
                   SmallVectorImpl<Type> &types) {
  if (rule.transform)
    return rule.transform(input, types);
  llvm::append_range(types, input.types);
  return true;
}

LogicalResult inferDeclaredTypes(Context *context, const ValueRange &operands,
                                 DictionaryAttr attrs,
                                 OpaqueProperties properties,
                                 SmallVectorImpl<Type> &types,
                                 const OpSchema &schema) {
  const OpLayout &layout = schema.layout;
  // Few rules read a field, and without `properties` that means unpacking.
  auto fields = [&] { return Fields(layout, properties.as<void *>(), attrs); };
  types.resize(layout.results.groups.size());
  for (const auto &[result, rule] : layout.inferredResults) {
    Type source;
    Attribute attr;
    if (rule.source == TypeRule::Operand) {
      auto [first, size] =
          spanOf(layout.operands,
                 hasSizes(layout.operands) ? fields().data() : nullptr,
                 operands.size(), rule.index);
      if (size == 0 || first >= operands.size())
        return failure();
      source = operands[first].getType();
    } else if (rule.source == TypeRule::Result) {
      source = types[rule.index];
    } else if (rule.source == TypeRule::Attr) {
      const AttrSlot &slot = layout.attrs[rule.index];
      attr = loadAttr(fields().data(), slot);
      if (!attr || (slot.kind->holds && !slot.kind->holds(attr)))
        return failure();
    }
    if (!rule.transform) {
      types[result] = source;
      continue;
    }
    SmallVector<Type, 1> computed;
    rule.transform({context, source, attr}, computed);
    if (computed.size() != 1 || !computed.front())
      return failure();
    types[result] = computed.front();
  }
  return success();
}

LogicalResult
checkInferredTypes(Context *context, std::optional<Location> loc,
                   const ValueRange &operands, DictionaryAttr attrs,
                   OpaqueProperties properties, const RegionRange &regions,
                   SmallVectorImpl<Type> &types, const OpSchema &schema) {
  SmallVector<Type, 4> inferred;
  if (failed(schema.callbacks.inferTypes(context, loc, operands, attrs,
                                         properties, regions, inferred)))
    return failure();
  if (llvm::equal(inferred, types))
    return success();
  if (loc)
    emitError(*loc) << "'" << schema.name << "' op inferred type(s) "
                    << inferred
                    << " are incompatible with return type(s) of operation "
                    << types;
  return failure();
}

LogicalResult inferResultTypes(const OpSchema &schema, OperationState &state) {
  Context *context = state.getContext();
  SmallVector<Type, 4> types;
  if (failed(schema.callbacks.inferTypes(
          context, state.location, state.operands,
          state.attributes.getDictionary(context), state.getRawProperties(),
          state.regions, types)))
    return failure();
  state.types.append(types);
  return success();
}

} // namespace tenon::TENON_HOST
