// Computes result types from the rules in a schema.

#include "Internal.h"

#include "tenon/Engine/Build.h"
#include "tenon/Engine/TraitSet.h"

namespace tenon::TENON_HOST {

bool yieldType(SmallVectorImpl<Type> &types, Type type) {
  types.push_back(type);
  return false;
}

/// Fills in `types`, one for each result.
template <typename Values>
static bool applyInferenceRules(const OpLayout &layout, Context *context,
                                const Values &operands, const void *fields,
                                Type *types) {
  for (const auto &[result, rule] : layout.inferredResults) {
    Type source;
    Attribute attr;
    if (rule.source == TypeRule::Operand) {
      auto [first, size] =
          spanOf(layout.operands, fields, operands.size(), rule.index);
      if (size == 0 || first >= operands.size())
        return false;
      source = operands[first].getType();
    } else if (rule.source == TypeRule::Result) {
      source = types[rule.index];
    } else if (rule.source == TypeRule::Attr) {
      const AttrSlot &slot = layout.attrs[rule.index];
      attr = loadAttr(fields, slot);
      if (!attr || (slot.kind->holds && !slot.kind->holds(attr)))
        return false;
    } else if (rule.make) {
      source = rule.make(context);
      if (!source)
        return false;
    }
    if (!rule.transform) {
      types[result] = source;
      continue;
    }
    SmallVector<Type, 1> computed;
    rule.transform({context, source, attr}, computed);
    if (computed.size() != 1 || !computed.front())
      return false;
    types[result] = computed.front();
  }
  return true;
}

static bool inferenceReadsFields(const OpLayout &layout) {
  for (const InferredResult &step : layout.inferredResults)
    if (step.rule.source == TypeRule::Attr)
      return true;
  return hasSizes(layout.operands);
}

LogicalResult inferDeclaredTypes(Context *context, const ValueRange &operands,
                                 DictionaryAttr attrs,
                                 OpaqueProperties properties,
                                 SmallVectorImpl<Type> &types,
                                 const OpSchema &schema) {
  const OpLayout &layout = schema.layout;
  // Without `properties`, reading a field means unpacking them all.
  std::optional<Fields> fields;
  if (inferenceReadsFields(layout))
    fields.emplace(layout, properties.as<void *>(), attrs);
  types.resize(layout.results.groups.size());
  return success(applyInferenceRules(layout, context, operands,
                                     fields ? fields->data() : nullptr,
                                     types.data()));
}

bool hasDeclaredTypes(Operation *op) {
  const OpLayout &layout = schemaOf(op->getName()).layout;
  Type types[8];
  unsigned count = op->getNumResults();
  if (count != layout.results.groups.size() || count > std::size(types) ||
      !applyInferenceRules(layout, op->getName().getContext(),
                           op->getOperands(), Fields(layout, op).data(), types))
    return false;
  for (unsigned i = 0; i != count; ++i)
    if (op->getResult(i).getType() != types[i])
      return false;
  return true;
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

[[gnu::noinline]] static LogicalResult callInference(const OpSchema &schema,
                                                     OperationState &state) {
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

LogicalResult inferResultTypes(const OpSchema &schema, OperationState &state) {
  const OpLayout &layout = schema.layout;
  const void *fields = state.getRawProperties().as<void *>();
  if (layout.inferredResults.empty() ||
      (!fields && inferenceReadsFields(layout)))
    return callInference(schema, state);
  size_t before = state.types.size();
  for (size_t n = layout.results.groups.size(); n; --n)
    state.types.push_back(Type());
  return success(applyInferenceRules(layout, state.name.getContext(),
                                     state.operands, fields,
                                     &state.types[before]));
}

} // namespace tenon::TENON_HOST
