#include "Plan/Op/Contributors.h"

namespace tenon::tblgen {

/// The first shards get one op more, as with mlir-tblgen.
static unsigned shardOf(size_t index, size_t numOps, unsigned numShards) {
  size_t size = numOps / numShards, numLarger = numOps % numShards;
  return index < numLarger * (size + 1) ? index / (size + 1)
                                        : (index - numLarger) / size;
}

void planOps(ArrayRef<const ResolvedOp *> ops, const Host &host,
             unsigned numShards, bool withSchemas,
             llvm::function_ref<void(OpPlan &)> take) {
  std::vector<TablePool> pools(numShards);
  TablePool builderBases;
  for (auto [index, op] : llvm::enumerate(ops)) {
    OpPlan plan;
    plan.shard = shardOf(index, ops.size(), numShards);
    OpPlanner planner(*op, host, pools[plan.shard], builderBases, plan);
    for (OpContributor contribute : host.opContributors) {
      plan.op.origin = {};
      contribute(planner);
    }
    if (withSchemas)
      addSchema(planner);
    take(plan);
  }
}

OpPlanner::OpPlanner(const ResolvedOp &op, const Host &host, TablePool &pool,
                     TablePool &builderBases, OpPlan &plan)
    : op(op), model(op.model), plan(plan), cls(plan.op),
      builderBases(builderBases), spellings(host.spellings),
      irNamespace(findVar(host.spellings, "ir")->value()), pool(pool) {
  plan.source = &op;
  spellings.emplace_back("op", model.className);
}

std::string OpPlanner::intern(std::string &section, StringRef role,
                              StringRef key, StringRef before,
                              StringRef after) {
  auto [entry, isNew] = pool.try_emplace(concat(model.cppNamespace, " ", key));
  if (!isNew)
    return entry->second;
  // A source file may include the definitions of several dialects.
  entry->second =
      concat("ods_", identifier(model.dialect->name), "_", model.className, "_",
             role, llvm::utostr(numNamed[role]++));
  append(section, before, entry->second, after, "\n");
  return entry->second;
}

std::string OpPlanner::addTable(StringRef role, StringRef type, StringRef value,
                                StringRef key) {
  return intern(plan.tables.tables, role, concat(type, orElse(key, value)),
                concat("static constexpr ", text(type), " "),
                concat(" = ", value, ";"));
}

std::string OpPlanner::addArray(StringRef role, StringRef type,
                                ArrayRef<std::string> elements, StringRef key) {
  if (elements.empty())
    return "{}";
  std::string value =
      concat("[] = {\n    ", llvm::join(elements, ",\n    "), "};");
  return intern(plan.tables.tables, role, concat(type, orElse(key, value)),
                concat("static constexpr ", text(type), " "), value);
}

std::string OpPlanner::addStruct(StringRef role, StringRef fields) {
  return intern(plan.tables.functions, role, fields, "struct ",
                " {\n" + indent(fields) + "};");
}

/// Leaves the parameters that `body` does not use unnamed.
static std::string signatureAndBody(ArrayRef<Param> params, StringRef body) {
  return "(" +
         joinMapped(params, ", ",
                    [&](const Param &param) {
                      return declarator(
                          param.type, uses(body, param.name) ? param.name : "");
                    }) +
         ") {\n" + indent(body) + "}";
}

bool OpPlanner::namesMember(StringRef code) const {
  return anyUnqualifiedName(code, [&](StringRef name) {
    return !isCppKeyword(name) && op.mayDeclare(name);
  });
}

std::string OpPlanner::addFunction(StringRef role, StringRef returnType,
                                   ArrayRef<Param> params, StringRef body) {
  std::string before = "static " + text(returnType) + " ";
  std::string after = signatureAndBody(params, body);
  if (!namesMember(body))
    return intern(plan.tables.functions, role, before + after, before, after);
  return text("${op}::OdsImpl::") +
         intern(plan.tables.inOpScope, role,
                concat(model.className, before, after), before, after);
}

std::string OpPlanner::addPredicate(ArrayRef<Param> params,
                                    StringRef condition) {
  std::string after = signatureAndBody(
      params, ("return static_cast<bool>(" + condition + ");").str());
  return intern(plan.tables.atFileScope, "holds", after, "static bool ", after);
}

std::string OpPlanner::withContext(StringRef snippet, StringRef context,
                                   ArrayRef<Var> vars) const {
  std::string builder =
      text("${ir}::Builder(${context})", {{"context", context}});
  std::vector<Var> all = {{"_builder", builder}, {"_ctxt", context}};
  llvm::append_range(all, vars);
  return substitute(snippet, all, InStrings::Keep);
}

void OpPlanner::setCallback(Callback which, StringRef pattern) {
  auto index = static_cast<size_t>(which);
  callbacks.resize(std::max(callbacks.size(), index + 1));
  callbacks[index] = text(pattern);
}

std::string braced(ArrayRef<std::string> elements) {
  while (!elements.empty() && elements.back().empty())
    elements = elements.drop_back();
  return "{" +
         joinMapped(elements, ", ",
                    [](StringRef element) {
                      return element.empty() ? "{}" : element;
                    }) +
         "}";
}

} // namespace tenon::tblgen
