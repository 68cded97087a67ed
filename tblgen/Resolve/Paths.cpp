#include "Resolve/Paths.h"

namespace tenon::tblgen {

using E = FormatElement;

/// Null unless all variables in `element` name the same part.
static const PartModel *onlyPartOf(const E &element) {
  llvm::SmallVector<const PartModel *> parts;
  walk(element, [&](const E &each) {
    if (each.part)
      parts.push_back(each.part);
  });
  return !parts.empty() && llvm::all_equal(parts) ? parts.front() : nullptr;
}

Condition presenceOf(const E &element) {
  if (element.kind == E::Clause)
    return {&element, onlyPartOf(element), /*holds=*/true, /*asAnchor=*/true};
  if (element.kind != E::Group)
    return {&element, element.subject()};
  const E *anchor = element.anchor();
  bool isInverted =
      llvm::any_of(element.elseChildren, std::mem_fn(&E::isAnchor));
  return {anchor, onlyPartOf(*anchor), !isInverted, /*asAnchor=*/true};
}

bool canBeEmpty(const E &element, const OpModel &op) {
  auto allVary = [](ArrayRef<PartModel> parts) {
    return llvm::all_of(parts, std::mem_fn(&PartModel::varies));
  };
  switch (element.kind) {
  case E::AttrDict:
  case E::AttrDictWithKeyword:
  case E::PropDict:
    return true;
  case E::Variable:
    return element.is(PartKind::Attr) ? element.part->attr().isOptional
                                      : element.part->varies();
  case E::Type:
    return canBeEmpty(element.children.front(), op);
  case E::Operands:
    return allVary(op.operands);
  case E::Results:
    return allVary(op.results);
  case E::Regions:
    return allVary(op.regions);
  case E::Successors:
    return allVary(op.successors);
  default:
    return false;
  }
}

static bool contradict(const Condition &lhs, const Condition &rhs) {
  if (lhs.holds == rhs.holds)
    return false;
  const Condition &present = lhs.holds ? lhs : rhs;
  const Condition &absent = lhs.holds ? rhs : lhs;
  // An attribute that has its default has text, but anchors nothing.
  return present.asAnchor || !absent.asAnchor ||
         lhs.part->kind != PartKind::Attr || !lhs.part->attr().hasDefault();
}

bool Path::allows(const Condition &condition) const {
  auto known = byPart.find(condition.part);
  return known == byPart.end() || llvm::none_of(known->second, [&](size_t at) {
           return contradict(stack[at], condition);
         });
}

void Path::push(const Condition &condition) {
  if (condition.part)
    byPart[condition.part].push_back(stack.size());
  stack.push_back(condition);
}

void Path::popTo(size_t size) {
  for (; stack.size() != size; stack.pop_back())
    if (stack.back().part)
      byPart[stack.back().part].pop_back();
}

void Path::assuming(const Condition &condition,
                    llvm::function_ref<void()> run) {
  if (!allows(condition))
    return;
  size_t size = stack.size();
  push(condition);
  run();
  popTo(size);
}

/// Visits the start of a group or clause. Returns whether the text can go on
/// after it without any text of its own.
bool Path::passGroup(const E &group, const Cursor &after, Visitor visit) {
  Condition entered = presenceOf(group);
  const E *first = group.firstParsed();
  assuming(entered, [&] {
    visit(first, {{first + 1, ArrayRef(group.children).end()}, &after});
  });
  if (!allows(!entered))
    return false;
  push(!entered);
  return true;
}

/// Goes through `start.rest`, and returns whether all of it can be empty.
bool Path::walk(const Cursor &start, Visitor visit) {
  for (auto [index, element] : llvm::enumerate(start.rest)) {
    Cursor after{start.rest.drop_front(index + 1), start.outer};
    if (element.kind == E::Whitespace || element.isSilent)
      continue;
    if (element.kind == E::OIList) {
      if (!walk({element.children, &after}, visit))
        return false;
    } else if (element.kind == E::Group || element.kind == E::Clause) {
      if (!passGroup(element, after, visit) ||
          !walk({element.elseChildren, &after}, visit))
        return false;
    } else if (element.mayLack && !element.isSure) {
      Condition present = presenceOf(element);
      assuming(present, [&] { visit(&element, after); });
      if (!allows(!present))
        return false;
      push(!present);
    } else {
      visit(&element, after);
      return false;
    }
  }
  return true;
}

void Path::forEachNext(const Cursor &start, Visitor visit) {
  size_t size = stack.size();
  const Cursor *cursor = &start;
  while (cursor && walk(*cursor, visit))
    cursor = cursor->outer;
  if (!cursor)
    visit(nullptr, {});
  popTo(size);
}

} // namespace tenon::tblgen
