// Lays out the files of op declarations and definitions.

#include "Emit/Emit.h"

#include "tenon/Version.h"

namespace tenon::tblgen {

static std::string runtimeCheck(const Host &host, StringRef header) {
  return host.text(R"(#include "${headers}/${header}"
static_assert(::tenon::schemaVersion == ${version},
              "this file is from another version of tenon-tblgen; generate it again");
)",
                   {{"header", header}, {"version", schemaVersion}});
}

static std::string section(StringRef macro, StringRef code) {
  return expand(
      "\n#ifdef ${macro}\n#undef ${macro}\n\n${code}\n#endif // ${macro}\n",
      {{"macro", macro}, {"code", code}});
}

static std::string forwardDeclaration(const OpPlan &plan) {
  const OpModel &op = plan.source->model;
  std::string attribute;
  if (!op.deprecation.empty())
    attribute = "[[deprecated(" + stringLiteral(op.deprecation) + ")]] ";
  return inNamespace(op.cppNamespace,
                     "class " + attribute + plan.op.name + ";\n");
}

static std::string declaration(const OpPlan &plan, const Host &host) {
  const OpModel &op = plan.source->model;
  std::string code;
  if (!plan.properties.name.empty())
    code = inNamespace("detail", emitDeclaration(plan.properties)) + "\n";
  code += host.text("${adaptor}using ${op}Adaptor = "
                    "${op}GenericAdaptor<${ir}::ValueRange>;\n\n"
                    "${class}",
                    {{"adaptor", emitDeclaration(plan.adaptor)},
                     {"op", op.className},
                     {"class", emitDeclaration(plan.op)}});
  code = inNamespace(op.cppNamespace, code);
  // Without a namespace of its own, the file may be included inside one.
  if (!op.cppNamespace.empty())
    code +=
        host.text("${declareTypeId}(${op})\nTENON_REGISTER_OP${late}(${op})\n",
                  {{"op", op.qualifiedClassName()},
                   {"late", plan.hasOwnTraits ? "_LATE" : ""}});
  return code;
}

std::string emitOpDecls(ArrayRef<OpPlan> ops, const Host &host) {
  return joinMapped(ops, "", forwardDeclaration) +
         section("GET_OP_CLASSES",
                 runtimeCheck(host, "OpDecls.h") +
                     joinMapped(ops, "", [&](const OpPlan &plan) {
                       return "\n" + declaration(plan, host);
                     }));
}

static std::string definitions(const OpPlan &plan, const Host &host) {
  const OpModel &op = plan.source->model;
  std::string code = plan.tables.functions;
  if (!plan.tables.inOpScope.empty())
    code += "struct " + plan.op.name + "::OdsImpl {\n" +
            indent(plan.tables.inOpScope) + "};\n";
  code += emitDefinitions(plan.op) + plan.source->extraDefinition +
          plan.tables.tables + plan.schema;
  code = plan.tables.atFileScope + inNamespace(op.cppNamespace, code);
  if (!op.cppNamespace.empty())
    code += host.text("${defineTypeId}(${op})\n",
                      {{"op", op.qualifiedClassName()}});
  return "\n" + docComment(op.name) + code;
}

std::string emitOpDefs(ArrayRef<OpPlan> ops, const Host &host) {
  return section("GET_OP_LIST",
                 joinMapped(ops, ",\n",
                            [](const OpPlan &plan) {
                              return plan.source->model.qualifiedClassName();
                            })) +
         section("GET_OP_CLASSES",
                 runtimeCheck(host, "OpDefs.h") + "TENON_BEGIN_TABLES\n" +
                     joinMapped(ops, "",
                                [&](const OpPlan &plan) {
                                  return definitions(plan, host);
                                }) +
                     "TENON_END_TABLES\n");
}

} // namespace tenon::tblgen
