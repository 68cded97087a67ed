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
  if (!op.cppNamespace.empty() && !plan.registration.empty())
    code += host.text(
        "${declareTypeId}(${op})\n${register}(${op})\n",
        {{"op", op.qualifiedClassName()}, {"register", plan.registration}});
  return code;
}

static const DialectModel &dialectOf(ArrayRef<OpPlan> ops) {
  return *ops.front().source->model.dialect;
}

/// The name of the function that registers a shard or, without one, all ops.
static std::string registrar(ArrayRef<OpPlan> ops, const Twine &shard = "") {
  return ("register" + dialectOf(ops).className + "Operations" + shard).str();
}

static std::string registrarDeclarations(ArrayRef<OpPlan> ops,
                                         unsigned numShards) {
  if (ops.empty() || numShards == 1)
    return "";
  const DialectModel &dialect = dialectOf(ops);
  std::string rest = "(" + dialect.className + " *dialect);\n";
  std::string code = "class " + dialect.className + ";\n";
  code += "void " + registrar(ops) + rest;
  for (unsigned shard = 0; shard != numShards; ++shard)
    code += "void " + registrar(ops, Twine(shard)) + rest;
  return "\n" + inNamespace(dialect.cppNamespace, code);
}

std::string emitOpDecls(ArrayRef<OpPlan> ops, const Host &host,
                        unsigned numShards) {
  return joinMapped(ops, "", forwardDeclaration) +
         section("GET_OP_CLASSES",
                 runtimeCheck(host, "OpDecls.h") +
                     joinMapped(ops, "",
                                [&](const OpPlan &plan) {
                                  return "\n" + declaration(plan, host);
                                })) +
         registrarDeclarations(ops, numShards);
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

static std::string definitions(ArrayRef<OpPlan> ops, const Host &host) {
  return runtimeCheck(host, "OpDefs.h") + "TENON_BEGIN_TABLES\n" +
         joinMapped(
             ops, "",
             [&](const OpPlan &plan) { return definitions(plan, host); }) +
         "TENON_END_TABLES\n";
}

static std::string registrarDefinition(const DialectModel &dialect,
                                       StringRef name, StringRef body) {
  return "\n" + inNamespace(dialect.cppNamespace,
                            expand("void ${name}([[maybe_unused]] ${class} "
                                   "*dialect) {\n${body}}\n",
                                   {{"name", name},
                                    {"class", dialect.className},
                                    {"body", indent(body)}}));
}

static std::string shards(ArrayRef<OpPlan> ops, const Host &host,
                          unsigned numShards) {
  std::string callAll, code;
  for (unsigned shard = 0; shard != numShards; ++shard)
    callAll += registrar(ops, Twine(shard)) + "(dialect);\n";
  ArrayRef<OpPlan> rest = ops;
  for (unsigned shard = 0; shard != numShards; ++shard) {
    ArrayRef<OpPlan> own = rest.take_while(
        [&](const OpPlan &plan) { return plan.shard == shard; });
    rest = rest.drop_front(own.size());
    std::string inserts = joinMapped(own, "", [&](const OpPlan &plan) {
      return host.text("${registerOp}<${op}>(*dialect);\n",
                       {{"op", plan.source->model.qualifiedClassName()}});
    });
    std::string text =
        definitions(own, host) +
        registrarDefinition(dialectOf(ops), registrar(ops, Twine(shard)),
                            inserts);
    if (shard == 0)
      text += registrarDefinition(dialectOf(ops), registrar(ops), callAll);
    code += section("GET_OP_DEFS_" + llvm::utostr(shard), text);
  }
  return code;
}

std::string emitOpDefs(ArrayRef<OpPlan> ops, const Host &host,
                       unsigned numShards) {
  return section("GET_OP_LIST",
                 joinMapped(ops, ",\n",
                            [](const OpPlan &plan) {
                              return plan.source->model.qualifiedClassName();
                            })) +
         (ops.empty() || numShards == 1
              ? section("GET_OP_CLASSES", definitions(ops, host))
              : shards(ops, host, numShards));
}

} // namespace tenon::tblgen
