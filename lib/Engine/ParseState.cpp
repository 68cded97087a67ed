// Holds the pieces of an op while its format is parsed, then joins them.

#include "tenon/Engine/ParseState.h"

#include "Internal.h"

namespace tenon::TENON_HOST {

template <typename GroupT>
static unsigned numSingle(ArrayRef<GroupT> groups) {
  return groups.size() - (!groups.empty() && groups.back().arity != Arity::One);
}

ParseState::Extras &ParseState::extras() {
  if (!madeExtras) {
    madeExtras.emplace();
    madeExtras->namedRegions.resize(numSingle(schema.layout.regions));
    madeExtras->namedSuccessors.resize(numSingle(schema.layout.successors));
  }
  return *madeExtras;
}

SmallVectorImpl<int32_t> &ParseState::nestedSizes(unsigned index) {
  extras().sizes.resize(values.size());
  return extras().sizes[index];
}

//===----------------------------------------------------------------------===//
// Arguments of directives
//===----------------------------------------------------------------------===//

ParseState::DirectiveView &ParseState::viewOf(unsigned index) {
  extras().views.resize(values.size());
  std::unique_ptr<DirectiveView> &view = extras().views[index];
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
    view = split<Operand>(operands(index), nestedSizes(index));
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
    view = split<Type>(types(index), nestedSizes(index));
  return *view;
}

Region &ParseState::region(unsigned index) {
  std::unique_ptr<Region> &named = extras().namedRegions[index];
  if (!named)
    named = std::make_unique<Region>();
  return *named;
}

SmallVector<std::unique_ptr<Region>, 2> &ParseState::regions() {
  return extras().regionList;
}

Block *&ParseState::successor(unsigned index) {
  return extras().namedSuccessors[index];
}

SmallVector<Block *, 2> &ParseState::successors() {
  return extras().successorList;
}

void ParseState::endDirective() {
  if (!madeExtras)
    return;
  for (auto [index, view] : llvm::enumerate(madeExtras->views)) {
    if (!view)
      continue;
    Values &group = values[index];
    if (view->operand && *view->operand)
      group.operands.assign(1, **view->operand);
    if (view->type && *view->type)
      group.types.assign(1, *view->type);
    if (view->operands) {
      group.operands.clear();
      nestedSizes(index).clear();
      for (const auto &inner : *view->operands) {
        group.operands.append(inner);
        nestedSizes(index).push_back(inner.size());
      }
    }
    if (view->types) {
      group.types.clear();
      for (const auto &inner : *view->types)
        group.types.append(inner);
    }
  }
  madeExtras->views.clear();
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

[[gnu::noinline]] void ParseState::storeSizes() {
  const OpLayout &layout = schema.layout;
  if (!derivesSizes(schema, layout.operands))
    return;
  for (auto [index, group] : llvm::enumerate(layout.operands.groups)) {
    if (hasSizes(layout.operands))
      sizesOf(properties(), layout.operands)[index] =
          values[index].operands.size();
    if (group.arity == Arity::Nested)
      storeAttr(
          properties(), layout.attrs[group.sizesSlot],
          DenseI32ArrayAttr::get(parser.getContext(), nestedSizes(index)));
  }
}

ArrayRef<Type> ParseState::sourceTypesOf(const TypeRule &rule) const {
  size_t first = rule.source == TypeRule::Operand
                     ? 0
                     : schema.layout.operands.groups.size();
  return values[first + rule.index].types;
}

[[gnu::noinline]] static ParseResult reportMissing(OpAsmParser &parser,
                                                   const AttrSlot &slot) {
  return parser.emitError(parser.getNameLoc())
         << "requires attribute '" << slot.name << "'";
}

inline ParseResult ParseState::applyRule(const TypeRule &rule,
                                         SmallVectorImpl<Type> &types,
                                         bool &isList) {
  if (rule.source == TypeRule::Operand || rule.source == TypeRule::Result)
    return applyGroupRule(rule, types, isList);
  TypeRuleInput input{result.name.getContext(), {}, {}};
  if (rule.source == TypeRule::Attr) {
    const AttrSlot &slot = schema.layout.attrs[rule.index];
    input.attr = loadAttr(properties(), slot);
    if (!input.attr)
      return reportMissing(parser, slot);
  }
  isList = applyTypeRule(rule, input, types);
  return success();
}

ParseResult ParseState::applyGroupRule(const TypeRule &rule,
                                       SmallVectorImpl<Type> &types,
                                       bool &isList) {
  const OpLayout &layout = schema.layout;
  bool isOperand = rule.source == TypeRule::Operand;
  const ValueGroup &source =
      (isOperand ? layout.operands : layout.results).groups[rule.index];
  TypeRuleInput input{result.name.getContext(), sourceTypesOf(rule), {}};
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

inline ParseResult ParseState::addResultTypes() {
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
  SMLoc loc = group.loc.isValid()      ? group.loc
              : group.operands.empty() ? parser.getNameLoc()
                                       : group.operands.front().location;
  return parser.resolveOperands(group.operands, types, loc, result.operands);
}

[[gnu::noinline]] ParseResult ParseState::resolveByRule(unsigned index) {
  const TypeRule &rule = schema.format->operandTypes[index];
  const Values &group = values[index];
  if (rule.source == TypeRule::Written)
    return resolve(group, group.types);
  SmallVector<Type, 2> types;
  bool isList = false;
  if (applyRule(rule, types, isList))
    return failure();
  bool isShared =
      !isList ||
      (!rule.transform && !types.empty() && llvm::all_equal(types) &&
       schema.layout.operands.groups[index].arity <= Arity::Optional);
  return isShared ? parser.resolveOperands(group.operands, types.front(),
                                           result.operands)
                  : resolve(group, types);
}

inline ParseResult ParseState::resolveGroups() {
  const Values *group = values.data();
  for (const TypeRule &rule : schema.format->operandTypes) {
    // Most groups are one operand, with one type that the text has.
    ArrayRef<Type> types;
    if (rule.source == TypeRule::Written)
      types = group->types;
    else if (!rule.transform && !rule.checksSource &&
             rule.source != TypeRule::Attr)
      types = sourceTypesOf(rule);
    if (types.size() == 1 && group->operands.size() == 1
            ? parser.resolveOperand(group->operands[0], types[0],
                                    result.operands)
            : resolveByRule(group - values.data()))
      return failure();
    ++group;
  }
  return success();
}

/// With `operands` or `type(operands)`, only the whole lists can be matched.
[[gnu::noinline]] ParseResult ParseState::resolveAsOneList() {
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

[[gnu::noinline]] void ParseState::addRegionsAndSuccessors() {
  Extras &parts = extras();
  // The `regions` and `successors` directives fill just the lists.
  if (!schema.format->has(Format::UsesAllRegions))
    for (unsigned i = 0; i != parts.namedRegions.size(); ++i) {
      region(i);
      result.addRegion(std::move(parts.namedRegions[i]));
    }
  result.addRegions(parts.regionList);
  if (!schema.format->has(Format::UsesAllSuccessors))
    result.successors.append(parts.namedSuccessors);
  result.successors.append(parts.successorList);
}

ParseResult ParseState::finish() {
  const Format &format = *schema.format;
  const OpLayout &layout = schema.layout;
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
