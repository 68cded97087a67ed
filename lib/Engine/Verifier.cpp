// Checks an op against its schema. Projects' tests match the order of these
// checks and their wording, so both follow `mlir-tblgen`.

#include "Internal.h"

namespace tenon::TENON_HOST {

LogicalResult reportBadAttr(InFlightDiagnostic diag, const AttrSlot &slot) {
  return diag << "attribute '" << slot.name
              << "' failed to satisfy constraint: " << slot.kind->summary;
}

static bool satisfiesKind(const AttrSlot &slot, Attribute attr) {
  return !attr || !slot.kind->holds || slot.kind->holds(attr);
}

/// Without `op`, the predicates that need it are skipped.
static LogicalResult verifyFields(const OpSchema &schema, const void *fields,
                                  Operation *op, EmitErrorFn emitError) {
  const OpLayout &layout = schema.layout;
  auto holdsOnOp = [&](unsigned predicate) {
    return predicate == noIndex || !op || schema.callbacks.holds(op, predicate);
  };
  for (const PropertySlot &slot : layout.properties)
    if ((slot.kind->holds && !slot.kind->holds(fieldAt(fields, slot.offset))) ||
        !holdsOnOp(slot.opPredicate))
      return emitError() << "property '" << slot.name
                         << "' failed to satisfy constraint: "
                         << slot.kind->summary;
  for (const AttrSlot &slot : layout.attrs)
    if (!loadAttr(fields, slot) && slot.kind->isRequired())
      return emitError() << "requires attribute '" << slot.name << "'";
  for (const AttrSlot &place : layout.attrs) {
    const AttrSlot &slot = layout.attrs[place.declared];
    Attribute attr = loadAttr(fields, slot);
    if (attr && !(satisfiesKind(slot, attr) && holdsOnOp(slot.opPredicate)))
      return reportBadAttr(emitError(), slot);
  }
  return success();
}

LogicalResult verifyGroupSizes(Operation *op, ArrayRef<int32_t> sizes,
                               StringRef sizesName, StringRef groupName,
                               size_t count) {
  size_t total = 0;
  for (int32_t size : sizes) {
    if (size < 0)
      return op->emitOpError("'")
             << sizesName << "' attribute cannot have negative elements";
    total += size;
  }
  if (total == count)
    return success();
  return op->emitOpError() << groupName << " count (" << count
                           << ") does not match with the total size (" << total
                           << ") specified in attribute '" << sizesName << "'";
}

/// Sizes in a dictionary, unlike those in `Properties`, can have any length.
static LogicalResult verifySizeCounts(const OpLayout &layout, Operation *op) {
  bool ok = true;
  forEachSizedList(layout, [&](const ValueList &list, StringRef name) {
    auto sizes = op->getRawDictionaryAttrs().getAs<DenseI32ArrayAttr>(name);
    size_t count = sizes ? sizes.asArrayRef().size() : 0;
    if (!ok || count == list.groups.size())
      return;
    ok = false;
    op->emitOpError("'") << name << "' attribute for specifying "
                         << name.drop_back(strlen("SegmentSizes"))
                         << " segments must have " << list.groups.size()
                         << " elements, but got " << count;
  });
  return success(ok);
}

static unsigned countFixed(const ValueList &list) {
  return llvm::count_if(list.groups, [](const ValueGroup &group) {
    return group.arity == Arity::One;
  });
}

static LogicalResult verifyEqualSizes(const ValueList &list, Operation *op,
                                      const char *noun, unsigned total) {
  if (list.groups.size() < 2 || hasSizes(list))
    return success();
  unsigned numFixed = countFixed(list);
  unsigned numVarying = list.groups.size() - numFixed;
  if (numVarying < 2 || (total - numFixed) % numVarying == 0)
    return success();
  return op->emitOpError("requires its ")
         << numVarying << " variable-length " << noun
         << " groups to have the same size, but they hold " << total - numFixed
         << " values";
}

static LogicalResult verifyEqualSizes(const OpLayout &layout, Operation *op) {
  return success(succeeded(verifyEqualSizes(layout.operands, op, "operand",
                                            op->getNumOperands())) &&
                 succeeded(verifyEqualSizes(layout.results, op, "result",
                                            op->getNumResults())));
}

namespace {
/// Checks the operands or the results of one op.
template <typename TypeAtFn>
struct ValueVerifier {
  LogicalResult run() {
    unsigned share = 0;
    if (!hasSizes(list) && failed(findEvenShare(share)))
      return failure();
    unsigned first = 0;
    for (auto [index, group] : llvm::enumerate(list.groups)) {
      unsigned size = hasSizes(list)              ? sizesOf(fields, list)[index]
                      : group.arity == Arity::One ? 1
                                                  : share;
      if (failed(verifySize(group, first, size)) ||
          failed(verifyTypes(group, first, size)))
        return failure();
      first += size;
    }
    return success();
  }

  LogicalResult findEvenShare(unsigned &share) {
    unsigned numFixed = countFixed(list);
    // The verifier of the count trait runs first, but not on a direct call.
    if (total < numFixed)
      return op->emitOpError("expected ")
             << numFixed << " or more " << noun << "s, but found " << total;
    unsigned numVarying = list.groups.size() - numFixed;
    share = (total - numFixed) / std::max(numVarying, 1U);
    return success();
  }

  LogicalResult verifySize(const ValueGroup &group, unsigned first,
                           unsigned size) {
    if (group.arity == Arity::Optional && size > 1)
      return op->emitOpError(noun)
             << " group starting at #" << first
             << " requires 0 or 1 element, but found " << size;
    if (group.arity == Arity::One && size != 1)
      return op->emitOpError(noun) << " group starting at #" << first
                                   << " requires 1 element, but found " << size;
    if (size > total - first)
      return op->emitOpError(noun)
             << " group starting at #" << first << " runs past the end";
    if (group.arity == Arity::Nested)
      return verifyGroupSizes(op,
                              llvm::cast<DenseI32ArrayAttr>(loadAttr(
                                  fields, layout.attrs[group.sizesSlot])),
                              layout.attrs[group.sizesSlot].name, group.name,
                              size);
    return success();
  }

  LogicalResult verifyTypes(const ValueGroup &group, unsigned first,
                            unsigned size) {
    if (!group.constraint->holds)
      return success();
    for (unsigned i = first; i != first + size; ++i)
      if (!group.constraint->holds(op, typeAt(i)))
        return op->emitOpError(noun)
               << " #" << i << " must be " << group.constraint->summary
               << ", but got " << typeAt(i);
    return success();
  }

  const OpLayout &layout;
  const ValueList &list;
  const void *fields;
  Operation *op;
  const char *noun;
  unsigned total;
  TypeAtFn typeAt;
};
} // namespace

static LogicalResult verifyValues(const OpLayout &layout, const void *fields,
                                  Operation *op) {
  auto operandType = [op](unsigned i) { return op->getOperand(i).getType(); };
  auto resultType = [op](unsigned i) { return op->getResult(i).getType(); };
  ValueVerifier<decltype(operandType)> operands{
      layout,    layout.operands,      fields,     op,
      "operand", op->getNumOperands(), operandType};
  ValueVerifier<decltype(resultType)> results{
      layout,   layout.results,      fields,    op,
      "result", op->getNumResults(), resultType};
  return success(succeeded(operands.run()) && succeeded(results.run()));
}

/// The group of region or successor `index`. Only the last can be variadic.
template <typename GroupT>
static const GroupT &groupAt(ArrayRef<GroupT> groups, size_t index) {
  return groups[std::min(index, groups.size() - 1)];
}

static LogicalResult verifyRegions(ArrayRef<RegionGroup> groups,
                                   Operation *op) {
  for (auto [index, region] : llvm::enumerate(op->getRegions())) {
    const RegionGroup &group = groupAt(groups, index);
    if (!group.constraint->holds || group.constraint->holds(op, region))
      continue;
    InFlightDiagnostic diag = op->emitOpError("region #") << index;
    if (*group.name)
      diag << " ('" << group.name << "')";
    return diag << " failed to verify constraint: "
                << group.constraint->summary;
  }
  return success();
}

static LogicalResult verifySuccessors(ArrayRef<SuccessorGroup> groups,
                                      Operation *op) {
  for (auto [index, block] : llvm::enumerate(op->getSuccessors())) {
    const SuccessorGroup &group = groupAt(groups, index);
    if (group.constraint->holds && !group.constraint->holds(op, block))
      return op->emitOpError("successor #")
             << index << " ('" << group.name
             << ")' failed to verify constraint: " << group.constraint->summary;
  }
  return success();
}

LogicalResult verifyDeclared(const OpSchema &schema, Operation *op) {
  const OpLayout &layout = schema.layout;
  if (layout.unpackedSize && failed(verifySizeCounts(layout, op)))
    return failure();
  Fields fields(layout, op);
  if (fields.data() && failed(verifyFields(schema, fields.data(), op,
                                           [op] { return op->emitOpError(); })))
    return failure();
  if (failed(verifyValues(layout, fields.data(), op)))
    return failure();
  if (!schema.callbacks.verify && failed(verifyEqualSizes(layout, op)))
    return failure();
  for (auto [index, summary] : llvm::enumerate(layout.predicates))
    if (!schema.callbacks.holds(op, index))
      return op->emitOpError("failed to verify that ") << summary;
  if ((!layout.regions.empty() && failed(verifyRegions(layout.regions, op))) ||
      (!layout.successors.empty() &&
       failed(verifySuccessors(layout.successors, op))))
    return failure();
  VerifyFn steps = schema.callbacks.verifySteps;
  return steps ? steps(op) : success();
}

LogicalResult verifyHandWritten(const OpSchema &schema, Operation *op) {
  return success(!schema.callbacks.verify ||
                 (succeeded(schema.callbacks.verify(op)) &&
                  succeeded(verifyEqualSizes(schema.layout, op))));
}

LogicalResult verifyProperties(const OpSchema &schema, const void *properties,
                               DictionaryAttr attrs, Location loc) {
  Fields fields(schema.layout, properties, attrs);
  return verifyFields(schema, fields.data(), nullptr, [&] {
    return emitError(loc) << "'" << schema.name << "' op ";
  });
}

LogicalResult verifyInherentAttrs(const OpSchema &schema, OperationName name,
                                  const NamedAttrList &attrs,
                                  EmitErrorFn emitError) {
  if (attrs.empty())
    return success();
  for (const AttrSlot &slot : schema.layout.attrs)
    if (!satisfiesKind(slot, attrs.get(attributeName(name, slot.nameIndex))))
      return reportBadAttr(emitError(), slot);
  return success();
}

} // namespace tenon::TENON_HOST
