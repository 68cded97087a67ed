#include "Resolve/DefFormat.h"

#include "Support/Snippet.h"

namespace tenon::tblgen {

using E = FormatElement;

Site formatSite(const DefModel &model, StringRef token) {
  return Site::inString(model.def, "assemblyFormat",
                        model.assemblyFormat.value_or(""), token);
}

static void expandParams(const DefModel &model, std::vector<E> &elements) {
  for (E &element : elements) {
    expandParams(model, element.children);
    expandParams(model, element.elseChildren);
    if (element.kind == E::Struct && element.children.size() == 1 &&
        element.children.front().kind == E::Params)
      element.children = std::vector(std::move(element.children[0].children));
    if (element.kind != E::Params)
      continue;
    for (const ParameterModel &parameter : model.parameters) {
      if (parameter.isSelfType)
        continue;
      element.children.push_back({E::Variable, element.token});
      element.children.back().parameter = &parameter;
    }
  }
}

std::optional<std::vector<E>> parseFormat(const DefModel &model,
                                          Diagnostics &diags) {
  static constexpr FormatLanguage::Directive directives[] = {
      {"custom", E::Custom},
      {"params", E::Params},
      {"ref", E::Ref},
      {"struct", E::Struct}};
  auto bind = [&](E &variable) {
    for (const ParameterModel &parameter : model.parameters)
      if (parameter.name == variable.token)
        variable.parameter = &parameter;
    return variable.parameter != nullptr;
  };
  std::optional<std::vector<E>> elements =
      parseFormat({model.def, *model.assemblyFormat, model.describe(),
                   directives, "parameter", model.parameterNames(), bind},
                  diags);
  if (elements)
    expandParams(model, *elements);
  return elements;
}

std::vector<const ParameterModel *> parametersOf(const E &element) {
  std::vector<const ParameterModel *> parameters;
  walk(element, [&](const E &each) {
    if (each.parameter)
      parameters.push_back(each.parameter);
  });
  return parameters;
}

bool isOmissible(const E &element) {
  return llvm::all_of(parametersOf(element),
                      std::mem_fn(&ParameterModel::isOptional));
}

StringRef itemTypeOf(const ParameterModel &parameter) {
  if (!parameter.parser.empty())
    return {};
  for (StringRef list : {"SmallVector", "ArrayRef", "std::vector"})
    if (StringRef item = templateArgument(parameter.storageType, list);
        !item.empty())
      return item;
  return {};
}

bool isText(const ParameterModel &parameter) {
  StringRef type = canonicalType(parameter.storageType);
  return type == canonicalType("std::string") || type == "StringRef";
}

} // namespace tenon::tblgen
