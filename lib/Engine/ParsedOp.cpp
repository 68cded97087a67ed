// Joins the pieces that a format has read into an `OperationState`.

#include "ParsedOp.h"

#include "Internal.h"

namespace tenon::TENON_HOST {

template <typename GroupT>
static unsigned numSingle(ArrayRef<GroupT> groups) {
  return groups.size() - (!groups.empty() && groups.back().arity != Arity::One);
}

ParsedOp::Extras &ParsedOp::extras() {
  if (!madeExtras) {
    madeExtras.emplace();
    madeExtras->namedRegions.resize(numSingle(layout.regions));
    madeExtras->namedSuccessors.resize(numSingle(layout.successors));
  }
  return *madeExtras;
}

SmallVectorImpl<int32_t> &ParsedOp::nestedSizes(unsigned index) {
  extras().sizes.resize(values.size());
  return extras().sizes[index];
}

Region &ParsedOp::region(unsigned index) {
  std::unique_ptr<Region> &named = extras().namedRegions[index];
  if (!named)
    named = std::make_unique<Region>();
  return *named;
}

bool derivesSizes(const OpSchema &schema, const ValueList &list) {
  const Format &format = *schema.format;
  if (&list == &schema.layout.operands)
    return !format.has(Format::UsesAllOperands);
  return !format.has(Format::UsesAllResultTypes) &&
         !format.has(Format::InferResults);
}

[[gnu::noinline]] void ParsedOp::storeNestedSizes(unsigned index) {
  storeAttr(properties(), layout.attrs[layout.operands.groups[index].sizesSlot],
            DenseI32ArrayAttr::get(context, nestedSizes(index)));
}

[[gnu::always_inline]] inline void ParsedOp::storeSizes() {
  const ValueList &list = layout.operands;
  if (!derivesSizes(schema, list))
    return;
  int32_t *sizes =
      hasSizes(list) ? sizesOf(properties(), list).data() : nullptr;
  for (unsigned index = 0; index != firstResult; ++index) {
    if (sizes)
      sizes[index] = values[index].operands.size();
    if (list.groups[index].arity == Arity::Nested)
      storeNestedSizes(index);
  }
}

ArrayRef<Type> ParsedOp::sourceTypesOf(const TypeRule &rule) const {
  unsigned first = rule.source == TypeRule::Operand ? 0 : firstResult;
  return values[first + rule.index].types;
}

/// The type of a group if it is just one, and needs no check or transform.
[[gnu::always_inline]] inline Type ParsedOp::soleType(const TypeRule &rule,
                                                      const Values &group) {
  if (rule.make) {
    if (rule.make != lastMaker)
      lastMade = (lastMaker = rule.make)(context);
    return lastMade;
  }
  if (rule.transform || rule.checksSource)
    return {};
  ArrayRef<Type> types =
      rule.source == TypeRule::Written ? group.types : sourceTypesOf(rule);
  return types.size() == 1 ? types.front() : Type();
}

[[gnu::noinline]] static ParseResult reportMissing(OpAsmParser &parser,
                                                   const AttrSlot &slot) {
  return parser.emitError(parser.getNameLoc())
         << "requires attribute '" << slot.name << "'";
}

ParseResult ParsedOp::applyRule(const TypeRule &rule,
                                SmallVectorImpl<Type> &types, bool &isList) {
  if (rule.source == TypeRule::Operand || rule.source == TypeRule::Result)
    return applyGroupRule(rule, types, isList);
  TypeRuleInput input{context, {}, {}};
  if (rule.source == TypeRule::Attr) {
    const AttrSlot &slot = layout.attrs[rule.index];
    input.attr = loadAttr(properties(), slot);
    if (!input.attr)
      return reportMissing(parser, slot);
  }
  isList = applyTypeRule(rule, input, types);
  return success();
}

ParseResult ParsedOp::applyGroupRule(const TypeRule &rule,
                                     SmallVectorImpl<Type> &types,
                                     bool &isList) {
  bool isOperand = rule.source == TypeRule::Operand;
  const ValueGroup &source =
      (isOperand ? layout.operands : layout.results).groups[rule.index];
  TypeRuleInput input{context, sourceTypesOf(rule), {}};
  if (rule.checksSource && source.constraint->holds)
    for (Type type : input.types)
      if (!source.constraint->holds(nullptr, type))
        return parser.emitError(parser.getNameLoc())
               << "'" << source.name << "' must be "
               << source.constraint->summary << ", but got " << type;
  if (source.arity == Arity::Optional && input.types.empty()) {
    isList = true;
    return success();
  }
  isList = applyTypeRule(rule, input, types);
  if (!rule.transform)
    isList = source.arity >= Arity::Variadic;
  return success();
}

[[gnu::noinline]] ParseResult ParsedOp::addResultGroup(unsigned index) {
  const TypeRule &rule = format.resultTypes[index];
  size_t before = result.types.size();
  bool isList = false;
  if (rule.source == TypeRule::Written)
    result.types.append(values[firstResult + index].types);
  else if (applyRule(rule, result.types, isList))
    return failure();
  // A list whose types are all the same gives one for a single result.
  if (isList && !rule.transform &&
      layout.results.groups[index].arity <= Arity::Optional)
    result.types.truncate(std::min(result.types.size(), before + 1));
  return success();
}

[[gnu::always_inline]] inline ParseResult ParsedOp::addResultTypes() {
  if (format.has(Format::UsesAllResultTypes)) {
    result.types.append(allResultTypes());
    return success();
  }
  for (auto [index, rule] : llvm::enumerate(format.resultTypes)) {
    size_t before = result.types.size();
    if (Type type = soleType(rule, values[firstResult + index]))
      result.types.push_back(type);
    else if (addResultGroup(index))
      return failure();
    if (hasSizes(layout.results))
      sizesOf(properties(), layout.results)[index] =
          result.types.size() - before;
  }
  return success();
}

ParseResult ParsedOp::resolve(const Values &group, ArrayRef<Type> types) {
  SMLoc loc = group.loc.isValid()      ? group.loc
              : group.operands.empty() ? parser.getNameLoc()
                                       : group.operands.front().location;
  return parser.resolveOperands(group.operands, types, loc, result.operands);
}

[[gnu::noinline]] ParseResult ParsedOp::resolveByRule(unsigned index) {
  const TypeRule &rule = format.operandTypes[index];
  const Values &group = values[index];
  if (rule.source == TypeRule::Written)
    return resolve(group, group.types);
  SmallVector<Type, 2> types;
  bool isList = false;
  if (applyRule(rule, types, isList))
    return failure();
  bool isShared =
      !isList || (!rule.transform && !types.empty() && llvm::all_equal(types) &&
                  layout.operands.groups[index].arity <= Arity::Optional);
  return isShared ? parser.resolveOperands(group.operands, types.front(),
                                           result.operands)
                  : resolve(group, types);
}

[[gnu::always_inline]] inline ParseResult ParsedOp::resolveGroups() {
  const Values *group = values.data();
  for (const TypeRule &rule : format.operandTypes) {
    // Only a constant type serves any number of operands for certain.
    Type type = group->operands.size() == 1 || rule.make
                    ? soleType(rule, *group)
                    : Type();
    if (type ? parser.resolveOperands(group->operands, type, result.operands)
             : resolveByRule(group - values.data()))
      return failure();
    ++group;
  }
  return success();
}

/// With `operands` or `type(operands)`, only the whole lists can be matched.
[[gnu::noinline]] ParseResult ParsedOp::resolveAsOneList() {
  Values &all = values[numGroups];
  if (!format.has(Format::UsesAllOperands)) {
    all.loc = parser.getNameLoc();
    for (size_t i = 0; i != firstResult; ++i)
      all.operands.append(values[i].operands);
  }
  for (auto [group, rule] : llvm::zip(values, format.operandTypes)) {
    bool isList = false;
    if (rule.source == TypeRule::Written)
      all.types.append(group.types);
    else if (applyRule(rule, all.types, isList))
      return failure();
  }
  // One type serves a lone variadic group, however long it is.
  if (format.operandTypes.size() == 1 && all.types.size() == 1 &&
      format.operandTypes.front().source != TypeRule::Written &&
      layout.operands.groups.front().arity != Arity::One)
    all.types.assign(all.operands.size(), Type(all.types.front()));
  return resolve(all, all.types);
}

[[gnu::noinline]] void ParsedOp::addRegionsAndSuccessors() {
  Extras &parts = extras();
  // The `regions` and `successors` directives fill just the lists.
  if (!format.has(Format::UsesAllRegions))
    for (unsigned i = 0; i != parts.namedRegions.size(); ++i) {
      region(i);
      result.addRegion(std::move(parts.namedRegions[i]));
    }
  result.addRegions(parts.regionList);
  if (!format.has(Format::UsesAllSuccessors))
    result.successors.append(parts.namedSuccessors);
  result.successors.append(parts.successorList);
}

ParseResult ParsedOp::finish() {
  if (madeExtras || !layout.regions.empty() || !layout.successors.empty())
    addRegionsAndSuccessors();
  if (layout.operands.numVarying || hasSizes(layout.operands))
    storeSizes();
  bool infers = format.has(Format::InferResults);
  if (!infers && addResultTypes())
    return failure();
  bool asOneList = format.has(Format::UsesAllOperands) ||
                   format.has(Format::UsesAllOperandTypes);
  if (asOneList ? resolveAsOneList() : resolveGroups())
    return failure();
  fields.commit();
  return infers ? inferResultTypes(schema, result) : success();
}

} // namespace tenon::TENON_HOST
