// Writes out a class plan.

#include "Emit/Emit.h"

#include "Support/Snippet.h"

namespace tenon::tblgen {

using Defined = MethodPlan::Defined;

/// There is no `scope` in the declaration.
static std::string signature(const MethodPlan &method,
                             std::optional<StringRef> scope) {
  bool hasBody = scope || method.defined == Defined::InClass;
  std::string params = joinMapped(method.params, ", ", [&](const Param &param) {
    bool isUsed = !hasBody || param.name.empty() ||
                  uses(method.body, param.name) ||
                  uses(method.initializers, param.name);
    std::string text = (isUsed ? "" : "[[maybe_unused]] ") +
                       declarator(param.type, param.name);
    if (!scope && !param.defaultValue.empty())
      text += " = " + param.defaultValue;
    return text;
  });
  std::string head = scope.value_or("").str() + method.name + "(" + params +
                     ")" + method.qualifiers;
  if (!scope)
    return method.specifiers + declarator(method.returnType, head) +
           (method.isOverride ? " override" : "");
  // A trailing return type is looked up in the class, as in the declaration.
  return (method.isOnlyForTables ? "inline " : "") +
         (method.returnType.empty()
              ? head
              : "auto " + head + " -> " + method.returnType);
}

static std::string withBody(const MethodPlan &method,
                            std::optional<StringRef> scope) {
  std::string text = signature(method, scope);
  if (!method.initializers.empty())
    text += "\n    : " + method.initializers;
  return text +
         (method.body.empty() ? " {}\n" : " {\n" + indent(method.body) + "}\n");
}

static std::string emitMember(const ClassPlan::Member &member) {
  if (member.isLabel)
    return member.text + ":\n";
  if (!member.method)
    return indent(member.text);
  const MethodPlan &method = *member.method;
  return indent(docComment(method.comment) +
                (method.defined == Defined::InClass
                     ? withBody(method, std::nullopt)
                     : signature(method, std::nullopt) + ";"));
}

std::string emitDeclaration(const ClassPlan &cls) {
  std::string text = docComment(cls.comment);
  if (!cls.templateHead.empty())
    text += cls.templateHead + "\n";
  text += (cls.isStruct ? "struct " : "class ") + cls.name;
  if (!cls.bases.empty())
    text += " : public " + llvm::join(cls.bases, ", public ");
  return text + " {\n" + joinMapped(cls.members(), "", emitMember) + "};\n";
}

std::string emitFunctionDeclarations(const ClassPlan &functions) {
  return joinMapped(functions.methods(), "", [](const MethodPlan &function) {
    return docComment(function.comment) +
           (function.defined == Defined::InClass
                ? "inline " + withBody(function, std::nullopt)
                : signature(function, std::nullopt) + ";\n");
  });
}

std::string emitDefinitions(const ClassPlan &cls, StringRef fullName) {
  std::string scope =
      cls.name.empty() ? "" : orElse(fullName, cls.name).str() + "::";
  std::string head = cls.templateHead.empty() ? "" : cls.templateHead + "\n";
  std::string text;
  for (const MethodPlan &method : cls.methods())
    if (method.defined == Defined::OutOfClass)
      text += head + withBody(method, scope) + "\n";
  return text;
}

std::string inNamespace(StringRef cppNamespace, StringRef code) {
  StringRef name = openableNamespace(cppNamespace);
  if (name.empty() || code.empty())
    return code.str();
  return expand("namespace ${name} {\n${code}} // namespace ${name}\n",
                {{"name", name}, {"code", code}});
}

std::string section(StringRef macro, StringRef code) {
  return expand(
      "\n#ifdef ${macro}\n#undef ${macro}\n\n${code}\n#endif // ${macro}\n",
      {{"macro", macro}, {"code", code}});
}

} // namespace tenon::tblgen
