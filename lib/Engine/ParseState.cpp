// Holds the pieces of an op while its format is parsed, then joins them.

#include "tenon/Engine/ParseState.h"

#include "Internal.h"

namespace tenon::TENON_HOST {

template <typename GroupT>
static unsigned numSingle(ArrayRef<GroupT> groups) {
  return groups.size() - (!groups.empty() && groups.back().arity != Arity::One);
}

ParseState::ParseState(const OpSchema &schema, OpAsmParser &parser,
                       OperationState &result)
    : schema(schema), parser(parser), result(result),
      fields(schema.layout, result),
      numGroups(schema.layout.operands.groups.size() +
                schema.layout.results.groups.size()) {
  bool hasWholeLists = schema.format->flags &
                       (Format::UsesAllOperands | Format::UsesAllOperandTypes |
                        Format::UsesAllResultTypes);
  for (unsigned n = numGroups + (hasWholeLists ? 2 : 0); n; --n)
    values.emplace_back();
  if (!schema.layout.regions.empty())
    namedRegions.resize(numSingle(schema.layout.regions));
  if (!schema.layout.successors.empty())
    namedSuccessors.resize(numSingle(schema.layout.successors));
}

//===----------------------------------------------------------------------===//
// Arguments of directives
//===----------------------------------------------------------------------===//

ParseState::DirectiveView &ParseState::viewOf(unsigned index) {
  std::unique_ptr<DirectiveView> &view = values[index].view;
  if (!view)
    view = std::make_unique<DirectiveView>();
  return *view;
}

SmallVector<ParseState::Operand, 4> &ParseState::allOperands() {
  return operands(numGroups);
}

ParseState::Operand &ParseState::operand(unsigned index) {
  auto &list = operands(index);
  list.resize(1);
  return list.front();
}

std::optional<ParseState::Operand> &
ParseState::optionalOperand(unsigned index) {
  auto &list = operands(index);
  auto &view = viewOf(index).operand;
  if (!view)
    view.emplace(list.empty() ? std::optional<Operand>() : list.front());
  return *view;
}

/// Splits `flat` by `sizes`, as far as it reaches.
template <typename T>
static SmallVector<SmallVector<T>> split(ArrayRef<T> flat,
                                         ArrayRef<int32_t> sizes) {
  SmallVector<SmallVector<T>> groups;
  for (int32_t size : sizes) {
    groups.emplace_back(flat.take_front(size));
    flat = flat.drop_front(groups.back().size());
  }
  return groups;
}

SmallVector<SmallVector<ParseState::Operand>> &
ParseState::nestedOperands(unsigned index) {
  auto &view = viewOf(index).operands;
  if (!view)
    view = split<Operand>(operands(index), values[index].sizes);
  return *view;
}

Type &ParseState::type(unsigned index) {
  types(index).resize(1);
  return types(index).front();
}

Type &ParseState::optionalType(unsigned index) {
  auto &view = viewOf(index).type;
  if (!view)
    view = types(index).empty() ? Type() : types(index).front();
  return *view;
}

SmallVector<SmallVector<Type>> &ParseState::nestedTypes(unsigned index) {
  auto &view = viewOf(index).types;
  if (!view && types(index).empty())
    view.emplace();
  else if (!view)
    view = split<Type>(types(index), values[index].sizes);
  return *view;
}

Region &ParseState::region(unsigned index) {
  if (!namedRegions[index])
    namedRegions[index] = std::make_unique<Region>();
  return *namedRegions[index];
}

SmallVector<std::unique_ptr<Region>, 2> &ParseState::regions() {
  return regionList;
}

Block *&ParseState::successor(unsigned index) { return namedSuccessors[index]; }

SmallVector<Block *, 2> &ParseState::successors() { return successorList; }

void ParseState::endDirective() {
  for (Values &group : values) {
    std::unique_ptr<DirectiveView> view = std::move(group.view);
    if (!view)
      continue;
    if (view->operand && *view->operand)
      group.operands.assign(1, **view->operand);
    if (view->type && *view->type)
      group.types.assign(1, *view->type);
    if (view->operands) {
      group.operands.clear();
      group.sizes.clear();
      for (const auto &inner : *view->operands) {
        group.operands.append(inner);
        group.sizes.push_back(inner.size());
      }
    }
    if (view->types) {
      group.types.clear();
      for (const auto &inner : *view->types)
        group.types.append(inner);
    }
  }
}

//===----------------------------------------------------------------------===//
// Joining the pieces
//===----------------------------------------------------------------------===//

bool derivesSizes(const OpSchema &schema, const ValueList &list) {
  const Format &format = *schema.format;
  if (&list == &schema.layout.operands)
    return !format.has(Format::UsesAllOperands);
  return !format.has(Format::UsesAllResultTypes) &&
         !format.has(Format::InferResults);
}

void ParseState::storeSizes() {
  const OpLayout &layout = schema.layout;
  if ((!layout.operands.numVarying && !hasSizes(layout.operands)) ||
      !derivesSizes(schema, layout.operands))
    return;
  for (auto [index, group] : llvm::enumerate(layout.operands.groups)) {
    if (hasSizes(layout.operands))
      sizesOf(properties(), layout.operands)[index] =
          values[index].operands.size();
    if (group.arity == Arity::Nested)
      storeAttr(
          properties(), layout.attrs[group.sizesSlot],
          DenseI32ArrayAttr::get(parser.getContext(), values[index].sizes));
  }
}

ArrayRef<Type> ParseState::sourceTypesOf(const TypeRule &rule) const {
  size_t first = rule.source == TypeRule::Operand
                     ? 0
                     : schema.layout.operands.groups.size();
  return values[first + rule.index].types;
}

inline ParseResult ParseState::applyRule(const TypeRule &rule,
                                         SmallVectorImpl<Type> &types,
                                         bool &isList) {
  if (rule.source != TypeRule::Constant)
    return applyRuleWithSource(rule, types, isList);
  isList = rule.transform({result.name.getContext(), {}, {}}, types);
  return success();
}

ParseResult ParseState::applyRuleWithSource(const TypeRule &rule,
                                            SmallVectorImpl<Type> &types,
                                            bool &isList) {
  const OpLayout &layout = schema.layout;
  TypeRuleInput input{parser.getContext(), {}, {}};
  if (rule.source == TypeRule::Attr) {
    const AttrSlot &slot = layout.attrs[rule.index];
    input.attr = loadAttr(properties(), slot);
    if (!input.attr)
      return parser.emitError(parser.getNameLoc())
             << "requires attribute '" << slot.name << "'";
    isList = applyTypeRule(rule, input, types);
    return success();
  }

  bool isOperand = rule.source == TypeRule::Operand;
  const ValueGroup &source =
      (isOperand ? layout.operands : layout.results).groups[rule.index];
  input.types = sourceTypesOf(rule);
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

ParseResult ParseState::addResultTypes() {
  const ValueList &list = schema.layout.results;
  if (schema.format->has(Format::UsesAllResultTypes)) {
    result.types.append(allResultTypes());
    return success();
  }
  unsigned firstGroup = numGroups - list.groups.size();
  for (auto [index, rule] : llvm::enumerate(schema.format->resultTypes)) {
    size_t before = result.types.size();
    bool isList = false;
    if (rule.source == TypeRule::Written)
      for (Type type : types(firstGroup + index))
        result.types.push_back(type);
    else if (applyRule(rule, result.types, isList))
      return failure();
    // A list whose types are all the same gives one for a single result.
    if (isList && !rule.transform &&
        list.groups[index].arity <= Arity::Optional)
      result.types.truncate(std::min(result.types.size(), before + 1));
    if (hasSizes(list))
      sizesOf(properties(), list)[index] = result.types.size() - before;
  }
  return success();
}

ParseResult ParseState::resolve(const Values &group, ArrayRef<Type> types) {
  if (group.operands.size() == 1 && types.size() == 1)
    return parser.resolveOperand(group.operands[0], types[0], result.operands);
  return parser.resolveOperands(
      group.operands, types,
      group.loc.isValid() ? group.loc : parser.getNameLoc(), result.operands);
}

ParseResult ParseState::resolveGroups() {
  ArrayRef<ValueGroup> groups = schema.layout.operands.groups;
  for (auto [group, rule] : llvm::zip(values, schema.format->operandTypes)) {
    bool copiesOneType =
        !rule.transform && !rule.checksSource && group.operands.size() == 1 &&
        (rule.source == TypeRule::Operand || rule.source == TypeRule::Result) &&
        sourceTypesOf(rule).size() == 1;
    if (rule.source == TypeRule::Written || copiesOneType) {
      if (resolve(group, copiesOneType ? sourceTypesOf(rule) : group.types))
        return failure();
      continue;
    }
    SmallVector<Type, 2> types;
    bool isList = false;
    if (applyRule(rule, types, isList))
      return failure();
    bool isShared =
        !isList ||
        (!rule.transform && !types.empty() && llvm::all_equal(types) &&
         groups[&group - values.data()].arity <= Arity::Optional);
    if (isShared ? parser.resolveOperands(group.operands, types.front(),
                                          result.operands)
                 : resolve(group, types))
      return failure();
  }
  return success();
}

/// With `operands` or `type(operands)`, only the whole lists can be matched.
ParseResult ParseState::resolveAsOneList() {
  const Format &format = *schema.format;
  Values &all = values[numGroups];
  if (!format.has(Format::UsesAllOperands)) {
    all.loc = parser.getNameLoc();
    for (size_t i = 0; i != schema.layout.operands.groups.size(); ++i)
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
      schema.layout.operands.groups.front().arity != Arity::One)
    all.types.assign(all.operands.size(), Type(all.types.front()));
  return resolve(all, all.types);
}

ParseResult ParseState::finish() {
  const Format &format = *schema.format;
  // The `regions` and `successors` directives fill just the lists.
  if (!format.has(Format::UsesAllRegions))
    for (unsigned i = 0; i != namedRegions.size(); ++i) {
      region(i);
      result.addRegion(std::move(namedRegions[i]));
    }
  if (!regionList.empty())
    result.addRegions(regionList);
  if (!schema.layout.successors.empty()) {
    if (!format.has(Format::UsesAllSuccessors))
      result.successors.append(namedSuccessors);
    result.successors.append(successorList);
  }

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
