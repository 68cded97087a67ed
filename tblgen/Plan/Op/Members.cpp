// Plans the members that only need declaring or passing on.

#include "Plan/Additions.h"
#include "Plan/Op/Contributors.h"

#include "Model/Fields.h"

namespace tenon::tblgen {

void addIdentity(OpPlanner &planner) {
  ClassPlan &cls = planner.cls;
  cls.name = planner.model.className;
  cls.comment = planner.model.summary;
  cls.addLabel("public");
  // Inherited or plain constructors would make the compiler declare those of
  // every trait, also for an op that a file never uses.
  cls.addText(planner.text(
      "template <typename OdsOp = ${op}>\n"
      "${op}(::std::nullptr_t = nullptr) {}\n"
      "template <typename OdsOp = ${op}>\n"
      "explicit ${op}(${ir}::Operation *odsOp) : OdsOp::OpFacade(odsOp) {}\n"
      "using Op::print;\n"
      "template <typename RangeT>\n"
      "using GenericAdaptor = ${op}GenericAdaptor<RangeT>;\n"
      "using Adaptor = ${op}Adaptor;\n"
      "using FoldAdaptor = "
      "${op}GenericAdaptor<::llvm::ArrayRef<${ir}::Attribute>>;\n"
      "static const ${rt}::OpSchema odsSchema;\n"
      "struct OdsImpl;"));
  cls.defineInline("::llvm::StringLiteral", "getOperationName", {},
                   "return " + stringLiteral(planner.model.name) + ";")
      .makeStatic()
      .withSpecifier("constexpr");
  if (planner.op.hasProperties())
    cls.defineInline(
        "Properties &", "getProperties", {},
        planner.text(
            "return *static_cast<Properties *>(${rt}::propertiesOf(*this));"));
}

static void addFolder(OpPlanner &planner) {
  std::vector<Param> params = {{"FoldAdaptor", "adaptor"}};
  if (planner.op.hasOneResult()) {
    planner.cls.declare(planner.ir("OpFoldResult"), "fold", params);
    return;
  }
  params.push_back(
      {planner.text("::llvm::SmallVectorImpl<${ir}::OpFoldResult> &"),
       "results"});
  planner.cls.declare("::llvm::LogicalResult", "fold", params);
}

void addRewriting(OpPlanner &planner) {
  const OpModel &model = planner.model;
  if (model.hasFolder)
    addFolder(planner);
  if (model.hasCanonicalizeMethod)
    planner.cls
        .declare("::llvm::LogicalResult", "canonicalize",
                 {{model.className.str(), "op"},
                  {planner.ir("PatternRewriter &"), "rewriter"}})
        .makeStatic();
  StringRef name = "getCanonicalizationPatterns";
  std::vector<Param> params = {{planner.ir("RewritePatternSet &"), "results"},
                               {planner.ir("MLIRContext *"), "context"}};
  if (model.hasCanonicalizer)
    planner.cls.declare("void", name, params).makeStatic();
  else if (model.hasCanonicalizeMethod)
    planner.cls
        .define("void", name, params,
                planner.text("${rt}::addCanonicalizer(results, odsSchema, "
                             "${rt}::call::canonicalize<${op}>);"))
        .makeStatic();
  if (model.hasCanonicalizer || model.hasCanonicalizeMethod)
    planner.setCallback(Callback::AddPatterns,
                        "${op}::getCanonicalizationPatterns");
  else if (planner.op.mayDeclare(name))
    planner.setCallback(Callback::AddPatterns,
                        "${rt}::call::addPatterns<${op}>");
}

void addResultNames(OpPlanner &planner) {
  if (planner.model.results.size() < 2 ||
      planner.op.hasTrait("OpAsmOpInterface::Trait"))
    return;
  std::string trait = planner.ir("OpAsmOpInterface::Trait");
  planner.impliedInterfaces.push_back(trait);
  planner.cls.defineInline(
      "void", "getAsmResultNames",
      {{planner.ir("OpAsmSetValueNameFn"), "setNameFn"}},
      planner.text("${rt}::nameResults(odsSchema, *this, setNameFn);"));
  planner.sharedModels[trait] = "resultNamesTrait";
}

void addHookMethods(OpPlanner &planner) {
  addHookMethods(planner.cls, planner.op.additions, planner.model.def);
}

void addInterfaceMethods(OpPlanner &planner) {
  const ResolvedOp &op = planner.op;
  for (const TraitModel *trait : op.traits) {
    if (!op.declaresMethodsOf(*trait))
      continue;
    planner.cls.origin = {
        "interface", displayName(trait->def).str(), {op.model.def, "traits"}};
    for (const MethodSignature &signature : trait->methods) {
      if (planner.cls.hasMethod(signature.name, signature.params))
        continue;
      MethodPlan &method = planner.cls.declare(
          signature.returnType, signature.name, signature.params);
      if (signature.isStatic)
        method.makeStatic();
    }
  }
  // An overload in the class would hide a default.
  llvm::StringSet<> inherited;
  for (const TraitModel *trait : op.traits)
    for (StringRef name : trait->inheritedMethods)
      if (trait->declaresMethods && inherited.insert(name).second)
        planner.cls.addText(
            planner.text("using ${trait}<${op}>::${name};",
                         {{"trait", trait->cppName}, {"name", name}}));
}

void addExtraDeclaration(OpPlanner &planner) {
  planner.cls.addText(planner.op.extraDeclaration);
}

} // namespace tenon::tblgen
