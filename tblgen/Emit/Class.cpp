// Writes out a class plan.

#include "Emit/Emit.h"

#include "Support/Snippet.h"

namespace tenon::tblgen {

using Defined = MethodPlan::Defined;

static void addParams(std::string &text, const MethodPlan &method,
                      bool isDeclaration) {
  bool hasBody = !isDeclaration || method.isInline();
  llvm::ListSeparator comma;
  for (const Param &param : method.params) {
    text += StringRef(comma);
    if (hasBody && !param.name.empty() && !uses(method.body, param.name) &&
        !uses(method.initializers, param.name))
      text += "[[maybe_unused]] ";
    addDeclarator(text, param.type, param.name);
    if (isDeclaration && !param.defaultValue.empty())
      append(text, " = ", param.defaultValue);
  }
}

static void addBody(std::string &text, const MethodPlan &method) {
  if (!method.initializers.empty())
    append(text, "\n    : ", method.initializers);
  text += method.body.empty() ? " {" : " {\n";
  addIndented(text, method.body);
  text += "}\n";
}

static void addDeclaration(std::string &text, const MethodPlan &method) {
  text += method.specifiers;
  addDeclarator(text, method.returnType, method.name);
  text += '(';
  addParams(text, method, /*isDeclaration=*/true);
  append(text, ")", method.qualifiers, method.isOverride ? " override" : "");
  if (method.isInline())
    addBody(text, method);
  else
    text += ";\n";
}

static void addDefinition(std::string &text, const MethodPlan &method,
                          StringRef scope) {
  // A trailing return type is looked up in the class, as in the declaration.
  bool returns = !method.returnType.empty();
  append(text, method.isOnlyForTables ? "inline " : "", returns ? "auto " : "",
         scope, method.name, "(");
  addParams(text, method, /*isDeclaration=*/false);
  append(text, ")", method.qualifiers, returns ? " -> " : "",
         method.returnType);
  addBody(text, method);
}

static std::string classHead(const ClassPlan &cls) {
  std::string text = docComment(cls.comment);
  if (!cls.templateHead.empty())
    append(text, cls.templateHead, "\n");
  append(text, cls.isStruct ? "struct " : "class ", cls.name);
  if (!cls.bases.empty())
    append(text, " : public ", llvm::join(cls.bases, ", public "));
  text += " {\n";
  return text;
}

static void addMember(std::string &text, const MethodPlan &method,
                      std::string &scratch) {
  scratch.clear();
  scratch += docComment(method.comment);
  addDeclaration(scratch, method);
  addIndented(text, scratch);
}

std::string emitDeclaration(const ClassPlan &cls) {
  std::string text = classHead(cls), scratch;
  for (const ClassPlan::Member &member : cls.members()) {
    if (member.isLabel)
      append(text, member.text, ":\n");
    else if (!member.method)
      addIndented(text, member.text);
    else if (member.method->defined != Defined::InBase)
      addMember(text, *member.method, scratch);
  }
  text += "};\n";
  return text;
}

std::string emitBase(const ClassPlan &base, const ClassPlan &derived) {
  std::string text = classHead(base), scratch;
  for (const MethodPlan &method : derived.methods())
    if (method.defined == Defined::InBase)
      addMember(text, method, scratch);
  text += "};\n";
  return text;
}

std::string emitFunctionDeclarations(const ClassPlan &functions) {
  std::string text;
  for (const MethodPlan &function : functions.methods()) {
    append(text, docComment(function.comment),
           function.defined == Defined::InClass ? "inline " : "");
    addDeclaration(text, function);
  }
  return text;
}

std::string emitDefinitions(const ClassPlan &cls, StringRef fullName) {
  std::string scope =
      cls.name.empty() ? "" : orElse(fullName, cls.name).str() + "::";
  std::string head = cls.templateHead.empty() ? "" : cls.templateHead + "\n";
  std::string text;
  for (const MethodPlan &method : cls.methods()) {
    if (method.defined != Defined::OutOfClass)
      continue;
    text += head;
    addDefinition(text, method, scope);
    text += '\n';
  }
  return text;
}

std::string inNamespace(StringRef cppNamespace, std::string code) {
  std::string name = openableNamespace(cppNamespace).str();
  if (name.empty() || code.empty())
    return code;
  return enclose("namespace " + name + " {\n", std::move(code),
                 "} // namespace " + name + "\n");
}

std::string section(StringRef macro, std::string code) {
  Var name("macro", macro);
  return enclose(expand("\n#ifdef ${macro}\n#undef ${macro}\n\n", name),
                 std::move(code), expand("\n#endif // ${macro}\n", name));
}

} // namespace tenon::tblgen
