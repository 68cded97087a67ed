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
[[gnu::noinline]] static LogicalResult verifySizeCounts(const OpLayout &layout,
                                                        Operation *op) {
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

namespace {
/// Checks the operands or the results of one op. Errors are built out of line,
/// which keeps the path of a valid op short.
template <bool ForResults>
struct ValueVerifier {
  static constexpr const char *noun = ForResults ? "result" : "operand";

  ValueVerifier(const OpLayout &layout, Operation *op)
      : layout(layout), list(ForResults ? layout.results : layout.operands),
        op(op), total(ForResults ? op->getNumResults() : op->getNumOperands()) {
  }

  LogicalResult run(const void *fields) {
    if (list.numVarying || hasSizes(list) || total != list.groups.size())
      return verifyGroups(fields);
    for (unsigned i = 0; i != total; ++i)
      if (failed(verifyType(list.groups[i], i)))
        return failure();
    return success();
  }

  LogicalResult verifyEqualSizes() const {
    return list.numVarying < 2 || hasSizes(list) ||
                   (total - list.numFixed()) % list.numVarying == 0
               ? success()
               : reportUnequalSizes();
  }

private:
  Type typeAt(unsigned i) const {
    return ForResults ? op->getResult(i).getType()
                      : op->getOperand(i).getType();
  }

  LogicalResult verifyType(const ValueGroup &group, unsigned i) const {
    return !group.constraint->holds || group.constraint->holds(op, typeAt(i))
               ? success()
               : reportType(group, i);
  }

  LogicalResult verifyGroups(const void *fields) const {
    // The verifier of the count trait runs first, but not on a direct call.
    if (!hasSizes(list) && total < list.numFixed())
      return reportTooFew();
    unsigned share = (total - list.numFixed()) / std::max(+list.numVarying, 1);
    unsigned first = 0;
    for (auto [index, group] : llvm::enumerate(list.groups)) {
      unsigned size = hasSizes(list)              ? sizesOf(fields, list)[index]
                      : group.arity == Arity::One ? 1
                                                  : share;
      bool fits = group.arity == Arity::One
                      ? size == 1
                      : group.arity != Arity::Optional || size <= 1;
      if (!fits || size > total - first)
        return reportSize(group, first, size, fits);
      if (group.arity == Arity::Nested &&
          failed(verifyInnerSizes(group, fields, size)))
        return failure();
      for (; size; --size)
        if (failed(verifyType(group, first++)))
          return failure();
    }
    return success();
  }

  LogicalResult verifyInnerSizes(const ValueGroup &group, const void *fields,
                                 unsigned size) const {
    const AttrSlot &slot = layout.attrs[group.sizesSlot];
    return verifyGroupSizes(
        op, llvm::cast<DenseI32ArrayAttr>(loadAttr(fields, slot)), slot.name,
        group.name, size);
  }

  [[gnu::cold, gnu::noinline]] LogicalResult reportType(const ValueGroup &group,
                                                        unsigned i) const {
    return op->emitOpError(noun)
           << " #" << i << " must be " << group.constraint->summary
           << ", but got " << typeAt(i);
  }

  [[gnu::cold, gnu::noinline]] LogicalResult reportTooFew() const {
    return op->emitOpError("expected ") << list.numFixed() << " or more "
                                        << noun << "s, but found " << total;
  }

  [[gnu::cold, gnu::noinline]] LogicalResult reportSize(const ValueGroup &group,
                                                        unsigned first,
                                                        unsigned size,
                                                        bool fits) const {
    InFlightDiagnostic diag = op->emitOpError(noun)
                              << " group starting at #" << first;
    if (fits)
      return diag << " runs past the end";
    return diag << " requires " << (group.arity == Arity::One ? "1" : "0 or 1")
                << " element, but found " << size;
  }

  [[gnu::cold, gnu::noinline]] LogicalResult reportUnequalSizes() const {
    return op->emitOpError("requires its ")
           << unsigned(list.numVarying) << " variable-length " << noun
           << " groups to have the same size, but they hold "
           << total - list.numFixed() << " values";
  }

  const OpLayout &layout;
  const ValueList &list;
  Operation *op;
  unsigned total;
};

using OperandVerifier = ValueVerifier<false>;
using ResultVerifier = ValueVerifier<true>;
} // namespace

static LogicalResult verifyEqualSizes(const OpLayout &layout, Operation *op) {
  return success(succeeded(OperandVerifier(layout, op).verifyEqualSizes()) &&
                 succeeded(ResultVerifier(layout, op).verifyEqualSizes()));
}

/// The group of region or successor `index`. Only the last can be variadic.
template <typename GroupT>
static const GroupT &groupAt(ArrayRef<GroupT> groups, size_t index) {
  return groups[std::min(index, groups.size() - 1)];
}

[[gnu::noinline]] static LogicalResult
verifyRegions(ArrayRef<RegionGroup> groups, Operation *op) {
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

[[gnu::noinline]] static LogicalResult
verifySuccessors(ArrayRef<SuccessorGroup> groups, Operation *op) {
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
  if (failed(OperandVerifier(layout, op).run(fields.data())) ||
      failed(ResultVerifier(layout, op).run(fields.data())))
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
