#include "Emit/OpFiles.h"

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

static std::string forwardDeclaration(const ResolvedOp *resolved) {
  const OpModel &op = resolved->model;
  std::string attribute;
  if (!op.deprecation.empty())
    attribute = "[[deprecated(" + stringLiteral(op.deprecation) + ")]] ";
  return inNamespace(op.cppNamespace,
                     "class " + attribute + op.className.str() + ";\n");
}

static std::string declaration(const OpPlan &plan, const Host &host) {
  const OpModel &op = plan.source->model;
  std::string code;
  if (!plan.properties.name.empty())
    code = inNamespace("detail", emitDeclaration(plan.properties)) + "\n";
  code += emitDeclaration(plan.adaptor);
  code += host.text(
      "using ${op}Adaptor = ${op}GenericAdaptor<${ir}::ValueRange>;\n\n",
      {{"op", op.className}});
  if (!plan.builders.name.empty())
    append(code, emitBase(plan.builders, plan.op), "\n");
  code += emitDeclaration(plan.op);
  code = inNamespace(op.cppNamespace, std::move(code));
  // Without a namespace of its own, the file may be included inside one.
  if (op.cppNamespace.empty() || plan.specializations.empty())
    return code;
  std::string name = op.qualifiedClassName();
  code += host.text("${declareTypeId}(${op})\n", {{"op", name}});
  for (StringRef macro : plan.specializations)
    append(code, macro, "(", name, ")\n");
  return code;
}

static std::string definitions(const OpPlan &plan, const Host &host) {
  const OpModel &op = plan.source->model;
  std::string code = plan.tables.functions;
  if (!plan.tables.inOpScope.empty())
    code += "struct " + plan.op.name + "::OdsImpl {\n" +
            indent(plan.tables.inOpScope) + "};\n";
  code += emitDefinitions(plan.op) + plan.source->extraDefinition +
          plan.tables.tables + plan.schema;
  code =
      plan.tables.atFileScope + inNamespace(op.cppNamespace, std::move(code));
  if (!op.cppNamespace.empty())
    code += host.text("${defineTypeId}(${op})\n",
                      {{"op", op.qualifiedClassName()}});
  return "\n" + docComment(op.name) + code;
}

OpFiles::OpFiles(ArrayRef<const ResolvedOp *> ops, const Host &host,
                 unsigned numShards, Wanted wanted)
    : ops(ops), host(host), wanted(wanted),
      classes(runtimeCheck(host, "OpDecls.h")),
      shards(ops.empty() ? 1 : numShards,
             {runtimeCheck(host, "OpDefs.h") + "TENON_BEGIN_TABLES\n", ""}) {
  // Pages that stay unused cost nothing, while growing copies onto new ones.
  constexpr size_t declarationBytes = 16384, definitionBytes = 8192;
  if (wanted != Definitions)
    classes.reserve(ops.size() * declarationBytes);
  if (wanted != Declarations)
    for (Shard &shard : shards)
      shard.definitions.reserve(ops.size() * definitionBytes / shards.size());
}

void OpFiles::add(const OpPlan &plan) {
  if (wanted != Definitions)
    (classes += '\n') += declaration(plan, host);
  if (wanted == Declarations)
    return;
  Shard &shard = shards[plan.shard];
  shard.definitions += definitions(plan, host);
  shard.registrations +=
      host.text("${registerOp}<${op}>(*dialect);\n",
                {{"op", plan.source->model.qualifiedClassName()}});
}

std::string OpFiles::registrar(const Twine &shard) const {
  return ("register" + dialect().className + "Operations" + shard).str();
}

std::string OpFiles::registrarDeclarations() const {
  std::string rest = "(" + dialect().className + " *dialect);\n";
  std::string code = "class " + dialect().className + ";\n";
  code += "void " + registrar() + rest;
  for (unsigned shard = 0; shard != shards.size(); ++shard)
    code += "void " + registrar(Twine(shard)) + rest;
  return "\n" + inNamespace(dialect().cppNamespace, code);
}

std::string OpFiles::takeDeclarations() {
  return enclose(joinMapped(ops, "", forwardDeclaration),
                 section("GET_OP_CLASSES", std::move(classes)),
                 shards.size() > 1 ? registrarDeclarations() : "");
}

std::string OpFiles::registrarDefinitions(unsigned shard) const {
  auto define = [&](StringRef name, StringRef body) {
    return "\n" + inNamespace(dialect().cppNamespace,
                              expand("void ${name}([[maybe_unused]] ${class} "
                                     "*dialect) {\n${body}}\n",
                                     {{"name", name},
                                      {"class", dialect().className},
                                      {"body", indent(body)}}));
  };
  std::string code =
      define(registrar(Twine(shard)), shards[shard].registrations);
  if (shard != 0)
    return code;
  std::string callAll;
  for (unsigned each = 0; each != shards.size(); ++each)
    callAll += registrar(Twine(each)) + "(dialect);\n";
  return code + define(registrar(), callAll);
}

std::string OpFiles::takeDefinitions() {
  std::string list =
      section("GET_OP_LIST", joinMapped(ops, ",\n", [](const ResolvedOp *op) {
                return op->model.qualifiedClassName();
              }));
  auto take = [&](unsigned shard) {
    return std::move(shards[shard].definitions) + "TENON_END_TABLES\n";
  };
  if (shards.size() == 1)
    return enclose(list, section("GET_OP_CLASSES", take(0)));
  for (unsigned shard = 0; shard != shards.size(); ++shard)
    list += section("GET_OP_DEFS_" + llvm::utostr(shard),
                    take(shard) + registrarDefinitions(shard));
  return list;
}

} // namespace tenon::tblgen
