// Checks where each element of a type's or attribute's format stands.

#include "Check/Check.h"

#include "Check/Names.h"

#include "llvm/ADT/SmallPtrSet.h"

namespace tenon::tblgen {
namespace {

using E = FormatElement;

class DefFormatChecker {
public:
  DefFormatChecker(const DefModel &model, Diagnostics &diags)
      : model(model), diags(diags) {}

  void run(ArrayRef<E> elements) {
    for (const E &element : elements) {
      if (element.isAnchor)
        error(element, "'^' marks an anchor outside an optional group");
      check(element);
    }
    for (const ParameterModel &parameter : model.parameters)
      if (!parameter.isSelfType && !written.contains(&parameter))
        diags.error({model.def, "assemblyFormat"},
                    "the format of " + model.describe() +
                        " leaves out the parameter '" + parameter.name + "'");
  }

private:
  void error(const E &element, const Twine &message) {
    diags.error(formatSite(model, element.token),
                message + " in the format of " + model.describe());
  }

  void check(const E &element) {
    if (element.isQualified && element.kind != E::Variable)
      error(element, "'qualified' takes a parameter");
    switch (element.kind) {
    case E::Variable:
      return checkVariable(element);
    case E::Custom:
      return checkCustom(element);
    case E::Group:
      return checkGroup(element);
    case E::Params:
    case E::Struct:
      return checkMembers(element);
    case E::Ref:
    case E::String:
      return error(element, "'" + element.token +
                                "' can only be an argument of 'custom'");
    default:
      return;
    }
  }

  void checkVariable(const E &element) {
    const ParameterModel &parameter = *element.parameter;
    if (!written.insert(&parameter).second)
      error(element, "the parameter '" + parameter.name + "' appears twice");
    else if (groupDepth && !parameter.isOptional())
      error(element, "the parameter '" + parameter.name +
                         "' has no default, so it cannot stand in an optional "
                         "group");
  }

  void checkCustom(const E &custom) {
    for (const E &argument : custom.children) {
      if (argument.kind == E::Variable)
        checkVariable(argument);
      else if (argument.kind == E::Ref)
        checkRef(argument.children.front());
      else if (argument.kind == E::String)
        checkSnippet(argument.value, {"_builder", "_ctxt"},
                     {model.def, "assemblyFormat"},
                     "the format of " + model.describe(), diags);
      else
        error(argument, "'custom' takes parameters, 'ref' and strings");
    }
  }

  void checkRef(const E &target) {
    if (target.kind != E::Variable)
      error(target, "'ref' takes a parameter");
    else if (!written.contains(target.parameter) &&
             !target.parameter->isSelfType)
      error(target, "'ref' names '" + target.token + "' before it is parsed");
  }

  void checkMembers(const E &list) {
    if (list.children.empty())
      error(list, "'" + list.token + "' has no parameter to stand for");
    for (const E &member : list.children) {
      if (member.kind == E::Variable ||
          (member.kind == E::Custom && parametersOf(member).size() == 1))
        check(member);
      else
        error(member, "'struct' takes 'params', or parameters and 'custom' "
                      "directives with one parameter each");
    }
  }

  void checkGroup(const E &group) {
    const E *first = group.firstParsed();
    if (!first ||
        !llvm::is_contained({E::Literal, E::Variable, E::Custom}, first->kind))
      error(first ? *first : group, "an optional group must start with a "
                                    "literal, a parameter or 'custom'");
    const E *anchor = group.anchor();
    if (!anchor)
      error(group, "an optional group has no anchor ('^')");
    else if (anchor->kind == E::Group || parametersOf(*anchor).empty())
      error(*anchor, "an anchor must be a parameter, or a directive with one");
    ++groupDepth;
    for (const E &child :
         llvm::concat<const E>(group.children, group.elseChildren)) {
      if (child.isAnchor && &child != anchor)
        error(child, "an optional group has a second anchor");
      check(child);
    }
    --groupDepth;
  }

  const DefModel &model;
  Diagnostics &diags;
  llvm::SmallPtrSet<const ParameterModel *, 8> written;
  unsigned groupDepth = 0;
};

} // namespace

void checkDefFormat(const DefModel &model, ArrayRef<FormatElement> elements,
                    Diagnostics &diags) {
  DefFormatChecker(model, diags).run(elements);
}

} // namespace tenon::tblgen
