// Wherever an op's parser has a choice, it decides on the next token. This
// finds the text that would mislead it. More tokens may settle that; where none
// do, the ops that would give such text become misfits.

#include "Resolve/Paths.h"
#include "Resolve/Tokens.h"

#include "llvm/ADT/DenseSet.h"

#include <deque>

namespace tenon::tblgen {

using E = FormatElement;

/// The most tokens that the parser looks at.
static constexpr size_t maxLookahead = 16;
// Each choice is compared with all that can follow it, so these bound the work.
static constexpr size_t maxComparisons = 10'000'000, maxRemedies = 20'000;

namespace {
/// A point where the parser may take text as more of `element`.
struct Choice {
  E &element;
  /// The tokens on which it does.
  Tokens taken;
  /// How the text goes on where that is right, if literals are known to start
  /// it.
  const Cursor *rightText = nullptr;
};

class LookaheadPlanner {
public:
  LookaheadPlanner(const OpModel &op, FormatModel &format)
      : op(op), format(format) {}

  void run() {
    markSequence(format.elements, nullptr);
    planSequence(format.elements, nullptr);
    planDerivedTypes(op.operands, format.operandTypes);
    planDerivedTypes(op.results, format.resultTypes);
  }

private:
  /// Says which elements have no text, and which the parser can do without.
  void markSequence(std::vector<E> &elements, const E *parent) {
    bool inGroup = parent && parent->kind == E::Group;
    for (E &element : elements) {
      bool isFirst = parent && &element == parent->firstParsed();
      element.isSilent =
          element.part && element.part->isUnit() && parent &&
          (inGroup ? element.isAnchor && !isFirst : elements.size() == 2);
      element.mayLack =
          (inGroup && isFirst && element.kind != E::Literal) ||
          (canBeEmpty(element, op) && !(inGroup && element.is(PartKind::Attr)));
      if (element.isBranching()) {
        markSequence(element.children, &element);
        markSequence(element.elseChildren, &element);
      }
    }
  }

  void planSequence(std::vector<E> &elements, const Cursor *outer,
                    const E *first = nullptr) {
    for (auto [index, element] : llvm::enumerate(elements)) {
      Cursor after{ArrayRef(elements).drop_front(index + 1), outer};
      if (element.kind == E::Group)
        planGroup(element, after);
      else if (element.kind == E::OIList)
        planOIList(element, after);
      else if (!element.isSilent)
        planLeaf(element, after, &element == first);
      parsed.insert(element.part);
      if (element.kind == E::Custom)
        for (const E &argument : element.children)
          parsed.insert(argument.part);
    }
  }

  void planGroup(E &group, const Cursor &after) {
    Condition entered = presenceOf(group);
    const E *first = group.firstParsed();
    Cursor inside{group.children, &after};
    path.assuming(entered, [&] {
      planSequence(group.children, &after, first);
      planLostParts(group.elseChildren);
    });
    path.assuming(!entered, [&] {
      Cursor skipped{group.elseChildren, &after};
      decide({group, takenTokens(*first),
              first->kind == E::Literal ? &inside : nullptr},
             skipped);
      planSequence(group.elseChildren, &after);
      planLostParts(group.children);
    });
  }

  /// The parser tries every clause until none applies.
  void planOIList(E &list, const Cursor &after) {
    for (auto [index, clause] : llvm::enumerate(list.children)) {
      Cursor later{ArrayRef(list.children).drop_front(index + 1), &after};
      Cursor inside{clause.children, &later};
      path.assuming(presenceOf(clause), [&, &elements = clause.children] {
        planSequence(elements, &later);
      });
      decide({clause, takenTokens(*clause.firstParsed()), &inside}, after);
    }
  }

  void planLeaf(E &leaf, const Cursor &after, bool startsGroup) {
    Condition present = presenceOf(leaf);
    bool isNeeded = startsGroup || !leaf.mayLack;
    if (format.isTooAmbiguous)
      return;
    if (canBeEmpty(leaf, op) || (startsGroup && leaf.is(PartKind::Region)))
      path.assuming(!present, [&] {
        if (isNeeded)
          addMisfit();
        else
          decide({leaf, takenTokens(leaf)}, after);
      });
    leaf.isSure = !canBeEmpty(leaf, op) || !path.allows(!present);
    if (canBeEmpty(leaf, op))
      path.assuming(present, [&] { planSuffix(leaf, after); });
    else
      planSuffix(leaf, after);
  }

  /// Looks for text that the parser would take as more of `leaf`.
  void planSuffix(E &leaf, const Cursor &after) {
    const PartModel *part = leaf.subject();
    if (part ? part->isList()
             : llvm::is_contained(
                   {E::Operands, E::Regions, E::Successors, E::Type},
                   leaf.kind)) {
      E more[] = {{E::Literal, ",", ","}, leaf};
      more[1].mayLack = false;
      Cursor moreText{more};
      decide({leaf, {","}, &moreText}, after);
    }
    // `%0 #1` is one operand.
    if (printedTokens(leaf) == Tokens{"%"})
      path.forEachNext(after, [&](const E *next, const Cursor &) {
        if (next && overlap(printedTokens(*next), {"#"}) &&
            printedTokens(*next).size() <= 2)
          confuse(leaf, next);
      });
  }

  void decide(const Choice &choice, const Cursor &otherText) {
    if (choice.taken.empty() || format.isTooAmbiguous)
      return;
    E &element = choice.element;
    path.forEachNext(otherText, [&](const E *next, const Cursor &after) {
      if (!spend(numComparisons, maxComparisons))
        return;
      if (!next)
        return decideAtEnd(choice);
      if (!overlap(choice.taken, printedTokens(*next)))
        return;
      if (element.kind == E::Type && parsed.contains(element.subject()) &&
          element.subject())
        element.isCounted = true;
      else if (element.kind == E::PropDict)
        element.ifNext = {"< {"};
      else if (choice.rightText)
        tellApart(element, {*choice.rightText}, next, after, {}, next);
      else if (overlap(startOf(element), printedTokens(*next)))
        confuse(element, next);
      else
        addGuards(element.unlessNext, {}, printedTokens(*next));
    });
  }

  /// An op's location or the next op may follow.
  void decideAtEnd(const Choice &choice) {
    E &element = choice.element;
    element.mayEnd |= overlap(choice.taken, {"%", "\"", "^"});
    if (overlap(choice.taken, {"loc"}))
      addGuards(element.unlessNext, {"loc"}, {"("});
  }

  static Tokens startOf(const E &element) {
    return printedTokens(element.isBranching() ? *element.firstParsed()
                                               : element);
  }

  /// Calls `visit` with all that can come first at any of `cursors`.
  static void forEachStart(ArrayRef<Cursor> cursors, Path::Visitor visit) {
    for (const Cursor &cursor : cursors)
      Path().forEachNext(cursor, visit);
  }

  /// After the literals `prefix`, the text of `element` goes on at one of
  /// `own`, and that which starts with `rival` goes on with `other`.
  void tellApart(E &element, ArrayRef<Cursor> own, const E *other,
                 const Cursor &afterOther, Tokens prefix, const E *rival) {
    if (format.isTooAmbiguous)
      return;
    Tokens theirs = other ? printedTokens(*other) : Tokens(), mine;
    bool isOpaque = false, isAlike = false, mayEnd = false;
    std::deque<Cursor> saved;
    std::vector<Cursor> afterSame;
    llvm::DenseSet<const E *> seen;
    forEachStart(own, [&](const E *leaf, const Cursor &after) {
      if (!spend(numComparisons, maxComparisons) || !seen.insert(leaf).second)
        return;
      Tokens tokens = leaf ? printedTokens(*leaf) : Tokens();
      mine.append(tokens);
      mayEnd |= !leaf;
      isOpaque |= leaf && tokens.empty();
      if (!overlap(tokens, theirs))
        return;
      isAlike |= leaf->kind != E::Literal;
      afterSame.push_back(save(after, saved));
    });

    if (isOpaque || format.isTooAmbiguous)
      return;
    if (theirs.empty() && !mayEnd && llvm::all_equal(mine))
      return addGuards(element.ifNext, prefix, mine.front());
    if (theirs.empty())
      return other ? void() : confuse(element, rival);
    if (afterSame.empty())
      return addGuards(element.unlessNext, prefix, theirs);
    prefix.push_back(other->kind == E::Literal ? theirs.front() : mine.front());
    if (isAlike || prefix.size() == maxLookahead)
      return confuse(element, rival);
    if (other->kind == E::Literal)
      return path.forEachNext(afterOther, [&](const E *next, const Cursor &at) {
        tellApart(element, afterSame, next, at, prefix, rival);
      });
    // No attribute or type holds an operand.
    if (llvm::all_equal(mine) && !other->is(PartKind::Operand) &&
        !overlap(theirs, {"{"}) && onlyOperandsStart(afterSame))
      return addGuards(element.ifNext, prefix, {"%"});
    confuse(element, rival);
  }

  static bool onlyOperandsStart(ArrayRef<Cursor> cursors) {
    bool only = true;
    forEachStart(cursors, [&](const E *leaf, const Cursor &) {
      only &= leaf && printedTokens(*leaf) == Tokens{"%"};
    });
    return only;
  }

  /// A copy of `cursor` whose outer cursors live in `storage`.
  static Cursor save(const Cursor &cursor, std::deque<Cursor> &storage) {
    if (!cursor.outer)
      return cursor;
    return {cursor.rest, &storage.emplace_back(save(*cursor.outer, storage))};
  }

  bool spend(size_t &count, size_t limit, size_t amount = 1) {
    format.isTooAmbiguous |= (count += amount) > limit;
    return !format.isTooAmbiguous;
  }

  void addGuards(std::vector<std::string> &guards, Tokens prefix,
                 ArrayRef<StringRef> lastTokens) {
    prefix.emplace_back();
    for (StringRef last : lastTokens) {
      prefix.back() = last;
      std::string guard = llvm::join(prefix, " ");
      if (!llvm::is_contained(guards, guard) && spend(numRemedies, maxRemedies))
        guards.push_back(std::move(guard));
    }
  }

  void confuse(E &element, const E *rival) {
    addMisfit();
    // Few ops have a dictionary to print, and those can take the generic form.
    if (element.confusedWith.empty() && rival->kind != E::AttrDict &&
        rival->kind != E::AttrDictWithKeyword)
      element.confusedWith = rival->token;
  }

  void addMisfit() {
    if (spend(numRemedies, maxRemedies, path.conditions().size()))
      format.misfits.push_back(path.conditions().vec());
  }

  /// A branch that is not printed loses what it holds.
  void planLostParts(ArrayRef<E> branch) {
    for (const E &child : branch)
      if (!child.isAnchor)
        walk(child, [&](const E &each) {
          if (each.part)
            path.assuming({&each, each.part, true, /*asAnchor=*/true},
                          [&] { addMisfit(); });
        });
  }

  /// A type cannot follow from a value that is absent, and a result whose type
  /// follows from another is always made.
  void planDerivedTypes(ArrayRef<PartModel> values,
                        ArrayRef<TypeSource> sources) {
    for (auto [value, source] : llvm::zip(values, sources)) {
      if (source.kind != TypeSource::Part || !source.transform.empty())
        continue;
      Condition has{nullptr, &value}, hasSource{nullptr, source.part};
      if (source.part->varies())
        path.assuming(!hasSource,
                      [&] { path.assuming(has, [&] { addMisfit(); }); });
      if (value.kind == PartKind::Result && value.varies())
        path.assuming(hasSource,
                      [&] { path.assuming(!has, [&] { addMisfit(); }); });
    }
  }

  const OpModel &op;
  FormatModel &format;
  Path path;
  /// The parts that come before the point being planned.
  llvm::DenseSet<const PartModel *> parsed;
  size_t numComparisons = 0, numRemedies = 0;
};
} // namespace

/// The check phase reports what this rules out.
static bool hasSoundBranches(ArrayRef<E> elements) {
  bool isSound = true;
  walk(elements, [&](const E &element) {
    if (element.kind == E::Group)
      isSound &= element.anchor() != nullptr;
    if (element.kind == E::Group || element.kind == E::Clause)
      isSound &= element.firstParsed() && !element.firstParsed()->isBranching();
  });
  return isSound;
}

void planLookahead(const OpModel &op, FormatModel &format) {
  if (hasSoundBranches(format.elements))
    LookaheadPlanner(op, format).run();
}

} // namespace tenon::tblgen
