// Wherever a type's or attribute's text may go on in two ways, compares the
// tokens that each way starts with. They either settle it, or the printed text
// would not read back.

#include "Resolve/DefFormat.h"

#include "Support/Snippet.h"

#include "llvm/Support/Regex.h"

namespace tenon::tblgen {
namespace {

using E = FormatElement;

/// One way in which some text can start.
struct Start {
  std::vector<StringRef> tokens;
  /// The parameter or `custom` that ends the tokens; null at the format's end.
  const E *source = nullptr;
};
using Starts = std::vector<Start>;

} // namespace

static StringRef valueTypeOf(const ParameterModel &parameter) {
  StringRef item = itemTypeOf(parameter);
  return unwrapOptional(item.empty() ? parameter.storageType : item);
}

/// The class of the token that starts a value; empty if it is not known.
static StringRef tokenClassOf(const ParameterModel &parameter) {
  static const llvm::Regex integer(
      "^(APInt|(std)?(u?int[0-9]+_t|size_t)|(unsigned|int|long|short)+)$");
  StringRef type = canonicalType(valueTypeOf(parameter));
  if (!parameter.parser.empty())
    return {};
  if (isText(parameter) || type == "StringAttr")
    return "%string";
  if (type == "ArrayAttr")
    return "[";
  if (type == "DictionaryAttr")
    return "{";
  return type == "bool" ? "%bool" : integer.match(type) ? "%int" : "";
}

static Starts startsOfValue(const E &element) {
  if (element.kind == E::Custom)
    return {{{}, &element}};
  const ParameterModel &parameter = *element.parameter;
  if (!parameter.enumModel) {
    StringRef token = tokenClassOf(parameter);
    return {token.empty() ? Start{{}, &element} : Start{{token}, &element}};
  }
  Starts starts;
  bool isQuoted = parameter.enumModel->printsQuoted && parameter.parser.empty();
  for (const EnumCaseModel &each : parameter.enumModel->cases) {
    if (isKeyword(each.spelling))
      starts.push_back({{each.spelling}, &element});
    else
      isQuoted = true;
  }
  if (isQuoted)
    starts.push_back({{"%string"}, &element});
  return starts;
}

static Starts prefixed(ArrayRef<StringRef> tokens, Starts starts) {
  for (Start &start : starts)
    start.tokens.insert(start.tokens.begin(), tokens.begin(), tokens.end());
  return starts;
}

static Starts joined(Starts starts, const Starts &more) {
  llvm::append_range(starts, more);
  return starts;
}

static const ParameterModel *valueOf(const Start &start) {
  return start.source ? start.source->parameter : nullptr;
}

/// Whether a value of unknown form may start with `token`.
static bool mayStartValue(StringRef token) {
  return token.size() == 1 && StringRef("<([{-+*?").contains(token);
}

/// Whether the parser of `parameter` accepts that there is no value.
static bool detectsAbsence(const ParameterModel &parameter) {
  return !parameter.parser.empty() ||
         unwrapOptional(parameter.storageType) != parameter.storageType;
}

static void addPattern(std::vector<std::string> &patterns,
                       ArrayRef<StringRef> tokens) {
  std::string pattern = llvm::join(tokens, " ");
  if (!llvm::is_contained(patterns, pattern))
    patterns.push_back(pattern);
}

namespace {
class LookaheadPlanner {
public:
  LookaheadPlanner(const DefModel &model, DefFormat &format, Diagnostics &diags)
      : model(model), format(format), diags(diags) {}

  /// Returns how `elements` followed by `after` can start.
  Starts planSequence(ArrayRef<E> elements, Starts after,
                      const E *decider = nullptr) {
    for (const E &element : llvm::reverse(elements))
      after = plan(element, after, element.isAnchor || &element == decider);
    return after;
  }

private:
  Starts plan(const E &element, const Starts &after, bool isPresent) {
    switch (element.kind) {
    case E::Literal:
      return prefixed(StringRef(element.value), after);
    case E::Variable:
      planItems(element, after);
      return orAbsent(element, startsOfValue(element), after, isPresent);
    case E::Custom:
      return startsOfValue(element);
    case E::Params:
      return planParams(element, after, isPresent);
    case E::Struct:
      return planStruct(element, after, isPresent);
    case E::Group:
      return planGroup(element, after);
    default:
      return after;
    }
  }

  Starts orAbsent(const E &element, const Starts &own, const Starts &after,
                  bool isPresent) {
    if (isPresent || !isOmissible(element))
      return own;
    format.choices[&element].enter = tellApart(own, after, 0);
    return joined(own, after);
  }

  void planItems(const E &element, const Starts &after) {
    if (element.parameter && !itemTypeOf(*element.parameter).empty())
      format.choices[&element].repeat =
          tellApart(prefixed({","}, startsOfValue(element)), after, 1);
  }

  Starts planGroup(const E &group, const Starts &after) {
    const E *first = group.firstParsed();
    Starts entered = planSequence(group.children, after, first);
    Starts skipped = planSequence(group.elseChildren, after);
    if (first->kind != E::Custom)
      format.choices[&group].enter =
          tellApart(entered, skipped, first->kind == E::Literal);
    return joined(entered, skipped);
  }

  Starts planParams(const E &list, const Starts &after, bool isPresent) {
    Starts later;
    bool mayEnd = true;
    for (const E &member : llvm::reverse(list.children)) {
      Starts end = mayEnd ? after : Starts();
      Starts onward = prefixed({","}, later), own = startsOfValue(member);
      format.choices[&member].next = tellApart(onward, end, 1);
      planItems(member, joined(onward, end));
      bool isRequired = !isOmissible(member);
      orAbsent(member, own, joined(later, end), isRequired);
      later = isRequired ? own : joined(own, later);
      mayEnd &= !isRequired;
    }
    return mayEnd && !isPresent ? joined(later, after) : later;
  }

  Starts planStruct(const E &list, const Starts &after, bool isPresent) {
    Starts keys;
    for (const E &member : list.children)
      keys.push_back({{parametersOf(member).front()->name, "="}, &member});
    Starts onward = prefixed({","}, keys);
    for (const E &member : list.children)
      planItems(member, joined(onward, after));
    if (llvm::any_of(list.children, isOmissible))
      format.choices[&list].next = tellApart(onward, after, 1);
    return orAbsent(list, keys, after, isPresent);
  }

  /// The test that tells `own` from `others`, given that the parser itself
  /// matches the first `known` tokens of `own`.
  Lookahead tellApart(const Starts &own, const Starts &others, size_t known) {
    Lookahead test;
    size_t required = 0;
    for (const Start &mine : own)
      for (const Start &theirs : others)
        required = std::max(required, compare(mine, theirs, known, test));
    if (required && llvm::none_of(own, [](const Start &start) {
          return start.tokens.empty();
        }))
      for (const Start &mine : own)
        addPattern(test.ifNext, ArrayRef(mine.tokens).take_front(required));
    return test;
  }

  /// Adds to `test` what rules out `theirs`, or else returns how many tokens of
  /// `mine` have to be seen.
  size_t compare(const Start &mine, const Start &theirs, size_t known,
                 Lookahead &test) {
    size_t shared = std::mismatch(mine.tokens.begin(), mine.tokens.end(),
                                  theirs.tokens.begin(), theirs.tokens.end())
                        .first -
                    mine.tokens.begin();
    if (shared < known)
      return 0;
    bool iGoOn = shared < mine.tokens.size();
    bool theyGoOn = shared < theirs.tokens.size();
    if (!(iGoOn && theyGoOn) && isConfusable(mine, theirs, shared))
      report(mine, theirs);
    if (theyGoOn && (iGoOn || !mayStartValue(theirs.tokens[shared])))
      addPattern(test.unlessNext,
                 ArrayRef(theirs.tokens).take_front(shared + 1));
    else if (iGoOn)
      return shared + 1;
    else if (!theirs.source && !shared)
      addPattern(test.unlessNext, {"%end"});
    return 0;
  }

  /// Whether the value of `theirs` would be read as that of `mine`.
  static bool isConfusable(const Start &mine, const Start &theirs,
                           size_t shared) {
    const ParameterModel *own = valueOf(mine), *other = valueOf(theirs);
    if (!own || !other)
      return false;
    if (mine.tokens.size() == theirs.tokens.size())
      return shared || !detectsAbsence(*own) ||
             canonicalType(valueTypeOf(*own)) ==
                 canonicalType(valueTypeOf(*other));
    // Only the most general attribute also starts as a string or number does.
    bool isMineLonger = mine.tokens.size() > shared;
    return (isMineLonger ? mine : theirs).tokens[shared].starts_with("%") &&
           canonicalType(valueTypeOf(isMineLonger ? *other : *own)) ==
               "Attribute";
  }

  void report(const Start &mine, const Start &theirs) {
    diags.error(formatSite(model, theirs.source->token),
                "the format of " + model.describe() + " is ambiguous: '" +
                    valueOf(theirs)->name + "' would be read back as '" +
                    valueOf(mine)->name +
                    "'; put a keyword or bracket before one of them, or use "
                    "'struct'");
  }

  const DefModel &model;
  DefFormat &format;
  Diagnostics &diags;
};
} // namespace

void planLookahead(const DefModel &model, DefFormat &format,
                   Diagnostics &diags) {
  LookaheadPlanner(model, format, diags)
      .planSequence(format.elements, {Start()});
}

} // namespace tenon::tblgen
