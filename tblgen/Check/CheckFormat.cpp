// Checks that a format is well placed and that what it prints can be parsed.

#include "Check/Check.h"

#include "Support/Snippet.h"

namespace tenon::tblgen {
namespace {

using E = FormatElement;
using Elements = ArrayRef<FormatElement>;

/// Where an element stands.
enum Place : uint8_t {
  TopLevel = 1,
  InGroup = 2,
  InClause = 4,
  InCustom = 8,
  InRef = 16,
  InType = 32,
  AsText = TopLevel | InGroup | InClause
};

class FormatChecker {
public:
  FormatChecker(const ResolvedOp &op, const FormatModel &format,
                Diagnostics &diags)
      : model(op.model), format(format), diags(diags) {}

  void run() {
    unsigned errorsBefore = diags.errorCount();
    checkSequence(format.elements, TopLevel);
    // A misplaced element would be reported again as a missing one.
    if (diags.errorCount() == errorsBefore)
      checkComplete();
    if (diags.errorCount() == errorsBefore)
      checkAmbiguities();
  }

private:
  void error(StringRef token, const Twine &message) {
    Site site = token.empty() ? Site(model.def, "assemblyFormat")
                              : formatSite(model, token);
    diags.error(site, "the format of " + model.describe() + " " + message);
  }

  static unsigned allowedPlaces(const FormatElement &element) {
    switch (element.kind) {
    case E::Variable:
      if (element.is(PartKind::Result))
        return InType;
      return AsText | InCustom | InRef |
             (element.is(PartKind::Operand) ? InType : 0);
    case E::String:
    case E::Ref:
      return InCustom;
    case E::AttrDict:
    case E::PropDict:
      return TopLevel | InCustom | InRef;
    case E::AttrDictWithKeyword:
    case E::OIList:
    case E::Regions:
    case E::Successors:
      return TopLevel;
    case E::Operands:
      return TopLevel | InType;
    case E::Results:
      return InType;
    case E::Type:
      return AsText | InCustom | InRef;
    default:
      return AsText;
    }
  }

  static StringRef describe(Place place) {
    switch (place) {
    case InGroup:
      return "in an optional group";
    case InClause:
      return "in an oilist";
    case InCustom:
      return "as an argument of custom<>";
    case InRef:
      return "in ref()";
    case InType:
      return "in type()";
    default:
      return "at the top level";
    }
  }

  void checkSequence(Elements elements, Place place) {
    for (const FormatElement &element : elements)
      checkElement(element, place);
    if (place & AsText)
      checkNeighbours(elements);
  }

  void checkElement(const FormatElement &element, Place place) {
    if (!(allowedPlaces(element) & place))
      return error(
          element.token,
          "cannot have '" + element.token + "' " + describe(place) +
              (allowedPlaces(element) == InType ? "; put it in type()" : ""));
    if (element.isAnchor && place != InGroup)
      error(element.token, "has an anchor '^' outside an optional group");
    if (element.isQualified && element.kind != E::Type &&
        !element.is(PartKind::Attr))
      error(element.token, "can qualify only an attribute or a type()");
    switch (element.kind) {
    case E::Custom:
      return checkSequence(element.children, InCustom);
    case E::Ref:
      return checkSequence(element.children, InRef);
    case E::FunctionalType:
      return checkSequence(element.children, TopLevel);
    case E::Type:
      return checkType(element.children.front(), place);
    case E::Group:
      return checkGroup(element);
    case E::OIList:
      return checkOIList(element);
    case E::Literal:
    case E::Whitespace:
    case E::String:
      return;
    default:
      bind(element, /*asType=*/false, place == InRef);
    }
  }

  void checkType(const FormatElement &value, Place place) {
    if (!(allowedPlaces(value) & InType))
      return error(value.token, "cannot have '" + value.token + "' in type()");
    if (!value.part && (place & (InCustom | InRef)))
      return error(value.token,
                   "can pass custom<> only the type of a variable");
    bind(value, /*asType=*/true, place == InRef);
  }

  /// The directive that stands for all parts like `part`.
  static std::optional<E::Kind> directiveFor(const PartModel &part) {
    switch (part.kind) {
    case PartKind::Operand:
      return E::Operands;
    case PartKind::Result:
      return E::Results;
    case PartKind::Region:
      return E::Regions;
    case PartKind::Successor:
      return E::Successors;
    default:
      return std::nullopt;
    }
  }

  void bind(const FormatElement &element, bool asType, bool isRef) {
    auto &seen = asType ? boundTypes : bound;
    E::Kind kind =
        element.kind == E::AttrDictWithKeyword ? E::AttrDict : element.kind;
    bool isBound = llvm::any_of(seen, [&](auto &earlier) {
      auto [earlierKind, earlierPart] = earlier;
      if (earlierPart && element.part)
        return earlierPart == element.part;
      if (earlierPart || element.part)
        return !isRef &&
               (earlierPart ? directiveFor(*earlierPart) == kind
                            : directiveFor(*element.part) == earlierKind);
      return earlierKind == kind;
    });
    std::string what =
        (asType ? "the type of '" : "'") + element.token.str() + "'";
    if (isRef && !isBound)
      error(element.token, "refers to " + what + " before it is parsed");
    else if (!isRef && isBound)
      error(element.token, "has " + what + " more than once");
    else if (!isRef)
      seen.emplace_back(kind, element.part);
  }

  static bool canBeAbsent(const PartModel &part) {
    if (part.kind == PartKind::Attr)
      return part.attr().isOptional || part.attr().hasDefault();
    if (part.kind == PartKind::Property)
      return part.property().hasDefault();
    return part.kind == PartKind::Region || part.varies();
  }

  void checkOptionalParts(const FormatElement &element, StringRef place) {
    walk(element, [&](const FormatElement &each) {
      if (each.part && !canBeAbsent(*each.part) &&
          (each.part->isValue() || each.is(PartKind::Successor) ||
           &each == &element))
        error(each.token, "has the required " + nounOf(each.part->kind) + " '" +
                              each.token + "' " + place);
    });
  }

  void checkGroupStart(const FormatElement &group) {
    const FormatElement *first = group.firstParsed();
    if (!first || (first->kind != E::Literal && first->kind != E::Variable &&
                   first->kind != E::Custom))
      return error(first ? first->token : group.token,
                   "has an optional group that does not start with a literal, "
                   "a variable or custom<>");
    if (first->is(PartKind::Property) &&
        first->part->property().optionalParser.trim().empty())
      error(first->token, "starts an optional group with the property '" +
                              first->token + "', which has no optionalParser");
  }

  /// Whether every op has the element that starts with `token`.
  bool isAlwaysPrinted(StringRef token) const {
    return llvm::any_of(format.elements, [&](const FormatElement &element) {
      return element.token.data() == token.data() && !element.mayLack;
    });
  }

  void reportAmbiguity(const FormatElement &element) {
    StringRef token =
        (element.isBranching() ? *element.firstParsed() : element).token;
    std::string problem =
        element.kind == E::Group
            ? "is ambiguous: without this optional group, the text after it "
              "would be read as the group"
            : "is ambiguous: the text after '" + token.str() +
                  "' would be read as part of it";
    // Without a part that it needs, the parser would fail rather than misread.
    if (element.kind != E::AttrDict && isAlwaysPrinted(element.confusedWith))
      diags.warning(formatSite(model, token),
                    "the format of " + model.describe() + " " + problem +
                        ", so such ops are printed in the generic form");
    else
      error(token, problem);
    diags.note(formatSite(model, element.confusedWith),
               "this starts the same way; give one of them its own keyword");
  }

  void checkAmbiguities() {
    if (format.isTooAmbiguous)
      return error({}, "has too many optional elements that start alike");
    walk(format.elements, [&](const FormatElement &element) {
      // A verifier may rule out the ops whose text would be misread.
      if (!element.confusedWith.empty() &&
          (!model.hasVerifier || element.kind == E::AttrDict))
        reportAmbiguity(element);
    });
  }

  void checkGroup(const FormatElement &group) {
    checkGroupStart(group);
    const FormatElement *anchor = group.anchor();
    if (!anchor)
      error(group.token, "has an optional group without an anchor '^'");
    for (const auto *branch : {&group.children, &group.elseChildren}) {
      checkSequence(*branch, InGroup);
      for (const FormatElement &child : *branch) {
        if (child.isAnchor && &child != anchor)
          error(child.token, "has an optional group with more than one anchor");
        if (&child == anchor &&
            (child.kind == E::Literal || child.kind == E::Whitespace ||
             child.kind == E::Group))
          error(child.token, "can anchor a group only on a variable, a type or "
                             "custom<>");
        else if (&child == anchor && child.kind != E::Custom)
          checkOptionalParts(child, "as the anchor of an optional group");
        else if (!child.is(PartKind::Attr) && !child.is(PartKind::Property) &&
                 child.kind != E::Group && group.elseChildren.empty())
          checkOptionalParts(child, "in an optional group");
      }
    }
  }

  void checkOIList(const FormatElement &list) {
    llvm::StringSet<> keywords;
    for (const FormatElement &clause : list.children) {
      if (clause.children.empty() ||
          clause.children.front().kind != E::Literal) {
        error(clause.token,
              "has an oilist clause that does not start with a literal");
        continue;
      }
      const FormatElement &keyword = clause.children.front();
      if (!keywords.insert(keyword.value).second)
        error(keyword.token,
              "has two oilist clauses that start with '" + keyword.value + "'");
      checkSequence(clause.children, InClause);
      for (const FormatElement &child : clause.children)
        if (child.kind != E::Custom)
          checkOptionalParts(child, "in an oilist");
    }
  }

  /// Looks for neighbours of which the first would swallow part of the second.
  void checkNeighbours(Elements elements) {
    const FormatElement *last = nullptr;
    for (const FormatElement &element : elements) {
      if (element.kind == E::Whitespace)
        continue;
      if (last && last + 2 == &element && last[1].token == "``" &&
          element.kind == E::Literal && isKeyword(element.value) &&
          (last->is(PartKind::Operand) ||
           (last->kind == E::Literal && isKeyword(last->value))))
        error(element.token, "would print '" + element.value +
                                 "' and the text before it as one word");
      if (last && last->kind == E::AttrDict &&
          (element.is(PartKind::Region) || element.kind == E::Regions))
        error(element.token,
              "is ambiguous: attr-dict would read the brace of '" +
                  element.token + "'; use attr-dict-with-keyword");
      if (last && last->is(PartKind::Attr) && element.kind == E::Literal &&
          element.value == ":" && takesTrailingType(last->part->attr()))
        error(element.token,
              "is ambiguous: the attribute '" + last->token +
                  "' would read this ':' as the start of its type");
      if (!last || !last->is(PartKind::Attr) || element.kind != E::AttrDict)
        last = &element;
    }
  }

  static bool takesTrailingType(const AttrConstraint &attr) {
    return attr.valueTypeCall.empty() &&
           llvm::is_contained<StringRef>(
               {"Attribute", "TypedAttr", "IntegerAttr", "FloatAttr"},
               canonicalType(attr.storageType));
  }

  void checkPresent(ArrayRef<PartModel> parts, E::Kind directive,
                    StringRef spelling) {
    for (const PartModel &part : parts)
      if (!format.uses(directive) && !format.writes(part))
        error({}, "leaves out the " + nounOf(part.kind) + " " + label(part) +
                      "; add it, or '" + spelling + "'");
  }

  static std::string label(const PartModel &part) {
    return part.name.empty() ? "#" + llvm::utostr(part.index)
                             : ("'" + part.name + "'").str();
  }

  void checkTypesKnown(ArrayRef<PartModel> values,
                       ArrayRef<TypeSource> sources) {
    for (auto [value, source] : llvm::zip(values, sources))
      if (source.kind == TypeSource::Unknown)
        error({}, "does not give the type of the " + nounOf(value.kind) + " " +
                      label(value) + "; add it with type()");
  }

  void checkComplete() {
    if (!format.uses(E::AttrDict) && !format.uses(E::AttrDictWithKeyword))
      error({}, "has no 'attr-dict', so attributes would be lost");
    checkPresent(model.operands, E::Operands, "operands");
    checkPresent(model.regions, E::Regions, "regions");
    checkPresent(model.successors, E::Successors, "successors");
    checkPresent(model.properties, E::PropDict, "prop-dict");
    checkTypesKnown(model.operands, format.operandTypes);
    checkTypesKnown(model.results, format.resultTypes);
    if (format.uses(E::PropDict) && !model.dialect->usesProperties)
      error({}, "has 'prop-dict', but its dialect does not use properties");
  }

  const OpModel &model;
  const FormatModel &format;
  Diagnostics &diags;
  std::vector<std::pair<E::Kind, const PartModel *>> bound, boundTypes;
};

} // namespace

void checkFormat(const ResolvedOp &op, const FormatModel &format,
                 Diagnostics &diags) {
  FormatChecker(op, format, diags).run();
}

} // namespace tenon::tblgen
