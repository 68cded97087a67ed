// Plans the checks that have to run as members of the op.

#include "Plan/Additions.h"
#include "Plan/Op/Contributors.h"

namespace tenon::tblgen {

/// What `$name` means in a predicate.
static std::string meaningOf(OpPlanner &planner, const PartModel &part) {
  return part.isValue() ? valueCode(planner, part) : part.getter() + "()";
}

static std::string inOpScope(OpPlanner &planner, StringRef predicate,
                             StringRef self = {}) {
  std::vector<Var> vars = {{"_op", "(*this->getOperation())"}, {"_self", self}};
  std::deque<std::string> meanings;
  for (StringRef name : placeholdersOf(predicate))
    if (const PartModel *part = planner.model.find(name))
      vars.emplace_back(name, meanings.emplace_back(meaningOf(planner, *part)));
  return planner.withContext(predicate, "(*this)->getContext()", vars);
}

static bool needsOp(const PartModel &part) {
  return llvm::any_of(
      placeholdersOf(part.constraint->predicate), [&](StringRef name) {
        // An attribute knows its context.
        return name != "_self" && (part.kind != PartKind::Attr ||
                                   (name != "_ctxt" && name != "_builder"));
      });
}

static void addPredicates(OpPlanner &planner) {
  std::vector<std::string> conditions;
  for (const TraitModel *trait : planner.op.traits)
    if (trait->kind == TraitModel::Predicate)
      conditions.push_back(inOpScope(planner, trait->predicate));
  for (const PartModel *part : planner.model.arguments) {
    if (part->isValue() || !needsOp(*part))
      continue;
    planner.opPredicates[part] = conditions.size();
    std::string self = part->getter() + "()";
    if (part->kind == PartKind::Attr)
      self = planner.text("${ir}::Attribute(${get}Attr())",
                          {{"get", part->getter()}});
    conditions.push_back(inOpScope(planner, part->constraint->predicate, self));
  }
  if (conditions.empty())
    return;
  std::string body;
  for (auto [index, condition] : llvm::enumerate(conditions))
    body += expand(index + 1 == conditions.size()
                       ? "return static_cast<bool>(${condition});"
                       : "if (odsCase == ${index})\n"
                         "  return static_cast<bool>(${condition});\n",
                   {{"index", index}, {"condition", condition}});
  planner.cls.define("bool", "odsHolds", {{"unsigned", "odsCase"}}, body)
      .isOnlyForTables = true;
  planner.setCallback(Callback::Holds, "${rt}::call::holds<${op}>");
}

static void addSteps(OpPlanner &planner) {
  std::string body = verifierSteps(planner.op.additions);
  if (body.empty())
    return;
  planner.cls
      .define("::llvm::LogicalResult", "odsVerify", {},
              body + "return ::llvm::success();")
      .isOnlyForTables = true;
  planner.setCallback(Callback::VerifySteps, "${rt}::call::verifySteps<${op}>");
}

void addVerification(OpPlanner &planner) {
  addPredicates(planner);
  addSteps(planner);
  auto addWritten = [&](bool isDeclared, StringRef name, Callback callback) {
    if (isDeclared)
      planner.cls.declare("::llvm::LogicalResult", name);
    if (isDeclared || planner.op.mayDeclare(name))
      planner.setCallback(callback, ("${rt}::call::" + name + "<${op}>").str());
  };
  addWritten(planner.model.hasVerifier, "verify", Callback::Verify);
  addWritten(planner.model.hasRegionVerifier, "verifyRegions",
             Callback::VerifyRegions);
}

} // namespace tenon::tblgen
