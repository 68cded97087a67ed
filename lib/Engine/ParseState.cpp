#include "tenon/Engine/ParseState.h"

#include "ParsedOp.h"

namespace tenon::TENON_HOST {

/// A group in the shapes that only directives use.
struct ParseState::View {
  std::optional<std::optional<Operand>> operand;
  std::optional<Type> type;
  std::optional<SmallVector<SmallVector<Operand>>> operands;
  std::optional<SmallVector<SmallVector<Type>>> types;
};

ParseState::ParseState(ParsedOp &op)
    : parser(op.parser), result(op.result), op(op) {}

ParseState::~ParseState() {
  for (unsigned index = 0; views && index != op.numGroups; ++index) {
    const View &view = views[index];
    ParsedOp::Values &group = op.values[index];
    if (view.operand && *view.operand)
      group.operands.assign(1, **view.operand);
    if (view.type && *view.type)
      group.types.assign(1, *view.type);
    if (view.operands) {
      group.operands.clear();
      op.nestedSizes(index).clear();
      for (const auto &inner : *view.operands) {
        group.operands.append(inner);
        op.nestedSizes(index).push_back(inner.size());
      }
    }
    if (view.types) {
      group.types.clear();
      for (const auto &inner : *view.types)
        group.types.append(inner);
    }
  }
  delete[] views;
}

ParseState::View &ParseState::viewOf(unsigned index) {
  if (!views)
    views = new View[op.numGroups];
  return views[index];
}

void *ParseState::properties() { return op.properties(); }

SmallVector<ParseState::Operand, 4> &ParseState::operands(unsigned index) {
  return op.operands(index);
}

SmallVector<Type, 1> &ParseState::types(unsigned index) {
  return op.values[index].types;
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
    view = split<Operand>(operands(index), op.nestedSizes(index));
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
    view = split<Type>(types(index), op.nestedSizes(index));
  return *view;
}

Region &ParseState::region(unsigned index) { return op.region(index); }

SmallVector<std::unique_ptr<Region>, 2> &ParseState::regions() {
  return op.regions();
}

Block *&ParseState::successor(unsigned index) { return op.successor(index); }

SmallVector<Block *, 2> &ParseState::successors() { return op.successors(); }

} // namespace tenon::TENON_HOST
