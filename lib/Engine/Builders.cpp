// The bodies of all default builders.

#include "Internal.h"

#include "tenon/Engine/Build.h"
#include "tenon/Engine/TraitSet.h"

namespace tenon::TENON_HOST {

/// A builder cannot fail, so misusing one ends the program.
[[noreturn]] static void abortBuild(const OpSchema &schema,
                                    const llvm::Twine &reason) {
  llvm::report_fatal_error("cannot build '" + schema.name + "': " + reason,
                           /*gen_crash_diag=*/false);
}

[[gnu::noinline]] static Type typeOfFirstAttribute(const OpSchema &schema,
                                                   OperationState &state) {
  const OpLayout &layout = schema.layout;
  const AttrSlot &slot = layout.attrs[layout.attrs.front().declared];
  Fields fields(layout, state.getRawProperties().as<void *>(),
                state.attributes.getDictionary(state.getContext()));
  Attribute attr = loadAttr(fields.data(), slot);
  if (auto type = llvm::dyn_cast_if_present<TypeAttr>(attr))
    return type.getValue();
  if (auto typed = llvm::dyn_cast_if_present<TypedAttr>(attr))
    return typed.getType();
  abortBuild(schema, "attribute '" + slot.name + "' gives no result type");
}

/// Adds the result types that no argument gave.
static void deriveResults(const OpSchema &schema, OperationState &state,
                          ResultsFrom results) {
  size_t count = schema.layout.results.groups.size();
  if (results == ResultsFrom::Inference) {
    if (failed(inferResultTypes(schema, state)))
      abortBuild(schema, "Failed to infer result type(s).");
  } else if (results == ResultsFrom::FirstOperand) {
    if (state.operands.empty())
      abortBuild(schema, "no operand gives the result type");
    state.types.append(count, state.operands.front().getType());
  } else if (results == ResultsFrom::FirstAttribute) {
    state.types.append(count, typeOfFirstAttribute(schema, state));
  }
}

/// Copies the inherent attributes of `state` into its `Properties`.
static void takeInherentAttrs(const OpSchema &schema, OperationState &state) {
  Context *context = state.getContext();
  auto emit = [&] {
    return emitError(state.location) << "'" << schema.name << "' op ";
  };
  if (failed(propertiesFromAttr(schema, addProperties(schema, state),
                                state.attributes.getDictionary(context), emit)))
    abortBuild(schema, "Property conversion failed.");
}

namespace {
/// Moves the arguments of `build` into an `OperationState`.
class ArgumentReader {
public:
  ArgumentReader(const OpSchema &schema, OperationState &state,
                 const void *const *args)
      : schema(schema), layout(schema.layout), state(state),
        fields(layout, state), args(args) {}

  void addResultGroups() {
    addGroups<Type, TypeRange>(layout.results, state.types);
  }

  [[gnu::noinline]] void addResultRange(bool setSizes) {
    const auto &types = next<TypeRange>();
    state.types.append(types.begin(), types.end());
    // With one group of variable length, the count still gives every size.
    const ValueList &list = layout.results;
    if (setSizes && hasSizes(list) && list.numVarying <= 1)
      for (auto [group, size] :
           llvm::zip(list.groups, sizesOf(fields.data(), list)))
        size = group.arity == Arity::One ? 1 : types.size() - list.numFixed();
  }

  void addParts(bool takesValues) {
    addGroups<Value, ValueRange>(layout.operands, state.operands);
    addAttributes(takesValues);
    for (const SuccessorGroup &group : layout.successors) {
      if (group.arity == Arity::One)
        state.addSuccessors(next<Block *>());
      else
        state.addSuccessors(next<BlockRange>());
    }
    for (const RegionGroup &group : layout.regions)
      for (unsigned n = group.arity == Arity::One ? 1 : next<unsigned>(); n;
           --n)
        state.addRegion();
    fields.commit();
  }

  [[gnu::noinline]] void addRanges(bool takesProperties) {
    state.addOperands(next<ValueRange>());
    const void *properties = takesProperties ? *args++ : nullptr;
    state.addAttributes(next<ArrayRef<NamedAttribute>>());
    bool countVaries =
        !layout.regions.empty() && layout.regions.back().arity != Arity::One;
    for (size_t n = countVaries ? next<unsigned>() : layout.regions.size(); n;
         --n)
      state.addRegion();
    if (layout.propertiesClass && properties)
      layout.propertiesClass->lendTo(state, properties);
    else if (layout.propertiesClass && !state.attributes.empty())
      takeInherentAttrs(schema, state);
  }

private:
  template <typename T>
  const T &next() {
    return *static_cast<const T *>(*args++);
  }

  template <typename T, typename RangeT>
  void addGroups(const ValueList &list, SmallVectorImpl<T> &values) {
    for (auto [index, group] : llvm::enumerate(list.groups)) {
      size_t before = values.size();
      if (group.arity == Arity::Variadic) {
        for (T value : next<RangeT>())
          values.push_back(value);
      } else if (group.arity == Arity::Nested) {
        addNestedOperands(group);
      } else if (T value = next<T>(); value || group.arity == Arity::One) {
        values.push_back(value);
      }
      if (hasSizes(list))
        sizesOf(fields.data(), list)[index] = values.size() - before;
    }
  }

  [[gnu::noinline]] void addNestedOperands(const ValueGroup &group) {
    SmallVector<int32_t> sizes;
    for (ValueRange range : next<ArrayRef<ValueRange>>()) {
      state.addOperands(range);
      sizes.push_back(range.size());
    }
    storeAttr(fields.data(), layout.attrs[group.sizesSlot],
              DenseI32ArrayAttr::get(state.getContext(), sizes));
    hasNestedGroup = true;
  }

  bool holdsNestedSizes(unsigned slot) const {
    return hasNestedGroup &&
           llvm::any_of(layout.operands.groups, [&](const ValueGroup &group) {
             return group.sizesSlot == slot;
           });
  }

  void addAttributes(bool takesValues) {
    for (auto [index, slot] : llvm::enumerate(layout.attrs)) {
      if (holdsNestedSizes(index))
        continue;
      Attribute attr = takesValues && slot.kind->buildsFromValue
                           ? slot.kind->fromValue(state.getContext(), *args++)
                           : next<Attribute>();
      if (!attr)
        continue;
      void *field = fieldAt(fields.data(), slot.offset);
      // The class of an interface is wider than `Attribute`.
      if (slot.kind->storage->size == sizeof(Attribute))
        *static_cast<Attribute *>(field) = attr;
      else
        slot.kind->storage->assign(field, attr);
    }
  }

  const OpSchema &schema;
  const OpLayout &layout;
  OperationState &state;
  NewFields fields;
  const void *const *args;
  bool hasNestedGroup = false;
};
} // namespace

void build(const OpSchema &schema, OperationState &state, ResultsFrom results,
           Takes takes, Arguments args) {
  bool takesParts = takes == Takes::Parts || takes == Takes::Values;
  ArgumentReader reader(schema, state, args.begin());
  if (results == ResultsFrom::Groups)
    reader.addResultGroups();
  else if (results == ResultsFrom::Range)
    reader.addResultRange(/*setSizes=*/takesParts);
  if (takesParts)
    reader.addParts(takes == Takes::Values);
  else
    reader.addRanges(takes == Takes::Properties);
  deriveResults(schema, state, results);
}

Operation *create(const OpSchema &schema, void *builder, const Location *loc,
                  ResultsFrom results, Takes takes, Arguments args) {
  auto *implicit = loc ? nullptr : static_cast<ImplicitLocOpBuilder *>(builder);
  PendingOp pending(schema, loc ? *loc : implicit->getLoc());
  // The state would put its `Properties` on the heap.
  void *scratch[8] = {};
  const PropertiesClass *cls = schema.layout.propertiesClass;
  if (cls && !cls->destroy && cls->size <= sizeof(scratch) &&
      (takes == Takes::Parts || takes == Takes::Values))
    cls->lendTo(pending.state(), scratch);
  build(schema, pending.state(), results, takes, args);
  return pending.insert(loc ? *static_cast<OpBuilder *>(builder) : *implicit);
}

PendingOp::PendingOp(const OpSchema &schema, Location loc) {
  std::optional<OperationName> name =
      RegisteredOps::lookup(schema.getId(), loc.getContext());
  if (!name)
    abortBuild(schema, "it is not registered; is its dialect loaded?");
  new (storage) OperationState(loc, *name);
}

Operation *PendingOp::insert(OpBuilder &builder) {
  Operation *op =
      builder.insert(createOperation(schemaOf(state().name), state()));
  state().~OperationState();
  return op;
}

} // namespace tenon::TENON_HOST
