// An optional group is entered on its first token. Where the text after the
// group can start with that token too, more tokens have to decide.

#include "Resolve/Format.h"

namespace tenon::tblgen {
namespace {

using Elements = ArrayRef<FormatElement>;

/// The tokens that some text is sure to start with.
struct Prefix {
  /// Literals, and perhaps a final `%` for an operand.
  std::vector<StringRef> tokens;
  /// The element after the tokens, or the operand; null at the end.
  const FormatElement *next = nullptr;
  StringRef start;
};

/// What can come next at some point of a format.
struct Followers {
  std::vector<Prefix> prefixes;
  bool reachesEnd = true;
  /// Whether a `=` or `(` comes later, as they do in the start of an op.
  bool resemblesOp = false;
};

} // namespace

static Prefix prefixOf(Elements elements) {
  Prefix prefix;
  for (const FormatElement &element : elements) {
    if (element.kind == FormatElement::Whitespace)
      continue;
    if (prefix.start.empty())
      prefix.start = element.token;
    if (element.kind == FormatElement::Literal) {
      prefix.tokens.push_back(element.value);
      continue;
    }
    // A unit anchor after a literal has no text.
    if (element.isAnchor && element.part && element.part->isUnit() &&
        !prefix.tokens.empty())
      continue;
    if (element.is(PartKind::Operand) &&
        element.part->arity() != Arity::Nested &&
        (element.isAnchor || !element.part->varies()))
      prefix.tokens.emplace_back("%");
    prefix.next = &element;
    break;
  }
  return prefix;
}

static bool canBeEmpty(const FormatElement &element) {
  switch (element.kind) {
  case FormatElement::Whitespace:
  case FormatElement::AttrDict:
  case FormatElement::AttrDictWithKeyword:
  case FormatElement::PropDict:
  case FormatElement::OIList:
    return true;
  case FormatElement::Group:
    return element.elseChildren.empty();
  case FormatElement::Variable:
    return element.is(PartKind::Attr)
               ? element.part->attr().isOptional
               : element.part->varies() && !element.isAnchor;
  case FormatElement::Type:
    return canBeEmpty(element.children.front());
  default:
    return false;
  }
}

/// Whether the same text could be either element.
static bool lookAlike(const FormatElement *lhs, const FormatElement *rhs) {
  if (!lhs || !rhs || !lhs->part || !rhs->part)
    return false;
  if (lhs->is(PartKind::Attr) && rhs->is(PartKind::Attr))
    return lhs->part->attr().storageType == rhs->part->attr().storageType;
  return lhs->part->kind == rhs->part->kind;
}

static void tellApart(FormatElement &group, const Prefix &own,
                      const Prefix &other) {
  auto [mine, theirs] = std::mismatch(own.tokens.begin(), own.tokens.end(),
                                      other.tokens.begin(), other.tokens.end());
  if (mine == own.tokens.begin())
    return;
  bool ownEnded = mine == own.tokens.end();
  bool otherEnded = theirs == other.tokens.end();
  if (!otherEnded) {
    // A custom directive or a list of operands may start with the other token.
    if (!ownEnded || !own.next ||
        (own.next->kind != FormatElement::Custom &&
         !own.next->is(PartKind::Operand)))
      group.unlessNext.push_back(
          llvm::join(other.tokens.begin(), theirs + 1, " "));
  } else if (!ownEnded) {
    group.ifNext.push_back(llvm::join(own.tokens.begin(), mine + 1, " "));
  } else if (lookAlike(own.next, other.next)) {
    group.confusedWith = other.start;
  }
}

static bool startsLikeOp(const FormatElement &element) {
  return element.is(PartKind::Operand) || element.is(PartKind::Attr) ||
         element.kind == FormatElement::Operands;
}

static Followers planSequence(std::vector<FormatElement> &elements,
                              Followers after);

static void planGroup(FormatElement &group, const Followers &after) {
  Followers skipped = planSequence(group.elseChildren, after);
  Followers entered = planSequence(group.children, after);
  Prefix own = prefixOf(group.children);
  for (const Prefix &other : skipped.prefixes)
    tellApart(group, own, other);
  for (FormatElement &child : group.children)
    child.mayEnd = &child == group.firstParsed() && startsLikeOp(child) &&
                   skipped.reachesEnd && !entered.resemblesOp;
}

/// Returns what can come first in `elements` followed by `after`.
static Followers planSequence(std::vector<FormatElement> &elements,
                              Followers after) {
  for (size_t i = elements.size(); i--;) {
    FormatElement &element = elements[i];
    std::vector<Prefix> starts;
    if (element.kind == FormatElement::Group) {
      planGroup(element, after);
      starts = {prefixOf(element.children), prefixOf(element.elseChildren)};
    } else if (element.kind == FormatElement::OIList) {
      for (FormatElement &clause : element.children) {
        planSequence(clause.children, {{}, /*reachesEnd=*/false});
        starts.push_back(prefixOf(clause.children));
      }
    } else if (element.kind != FormatElement::Whitespace) {
      starts = {prefixOf(Elements(elements).drop_front(i))};
      element.mayEnd = startsLikeOp(element) && canBeEmpty(element) &&
                       after.reachesEnd && !after.resemblesOp;
    }
    if (!canBeEmpty(element)) {
      after.prefixes.clear();
      after.reachesEnd = false;
    }
    llvm::append_range(after.prefixes, starts);
    walk(element, [&](const FormatElement &each) {
      after.resemblesOp |= each.kind == FormatElement::Custom ||
                           each.value == "=" || each.value == "(";
    });
  }
  return after;
}

void planLookahead(std::vector<FormatElement> &elements) {
  planSequence(elements, {});
}

} // namespace tenon::tblgen
