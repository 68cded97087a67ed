// Plans the accessors, syntax and folding of index lists.

#include "Plan/Op/Contributors.h"

namespace tenon::tblgen {

/// C++ that gives a list the contents of the engine's `IndexList` `from`.
static std::string store(const IndexListModel &list, StringRef from) {
  return expand("${get}Mutable().assign(${from}.values);\n"
                "${set}(${from}.statics);\n",
                {{"get", list.values->getter()},
                 {"set", accessorName("set", list.statics->name)},
                 {"from", from}});
}

static void addAccessors(OpPlanner &planner, const IndexListModel &list) {
  planner.credit(*list.values);
  planner.cls.define(planner.text("::llvm::SmallVector<${ir}::OpFoldResult>"),
                     accessorName("getMixed", list.values->name), {},
                     planner.text("return ${rt}::mixIndexList(${list});",
                                  {{"list", indexListArguments(list)}}));
  planner.cls.define(
      "void", accessorName("setMixed", list.values->name),
      {{planner.text("::llvm::ArrayRef<${ir}::OpFoldResult>"), "mixed"}},
      planner.text("${rt}::IndexList list(mixed);\n") + store(list, "list"));
  planner.cls.origin = {};
}

/// The two halves of the directive that `expandIndexLists` puts in formats.
static void addSyntax(OpPlanner &planner) {
  planner.cls.addText(
      planner.text(R"(template <typename Parser, typename Operands>
static ::llvm::ParseResult parseOdsIndexList(Parser &parser, Operands &values, ${ir}::DenseI64ArrayAttr &statics) {
  return ${rt}::parseIndexList(parser, values, statics);
}
static void printOdsIndexList(${ir}::OpAsmPrinter &printer, ${ir}::Operation *, ${ir}::ValueRange values, ::llvm::ArrayRef<int64_t> statics) {
  ${rt}::printIndexList(printer, values, statics);
})"));
}

static std::string foldBody(OpPlanner &planner) {
  std::string folds, stores;
  std::vector<std::string> statics;
  for (const IndexListModel &list : planner.model.indexLists) {
    std::string name = accessorName("new", list.values->name);
    folds += expand("auto ${name} = folder.fold(${values}(), ${statics}());\n",
                    {{"name", name},
                     {"values", list.values->getter()},
                     {"statics", list.statics->getter()}});
    stores += store(list, name);
    statics.push_back(name + ".statics");
  }
  std::string refuses = "!folder.hasFolded()";
  if (planner.op.mayDeclare("acceptsFoldedLists"))
    refuses += " || !acceptsFoldedLists(" + llvm::join(statics, ", ") + ")";
  if (planner.op.mayDeclare("refineTypes"))
    stores.insert(0, "refineTypes(rewriter, " + llvm::join(statics, ", ") +
                         ");\n");
  return planner.text(
      R"(${rt}::IndexListFolder folder(*this);
${folds}if (${refuses})
  return ::llvm::failure();
return folder.commit(rewriter, [&] {
${stores}});)",
      {{"folds", folds}, {"refuses", refuses}, {"stores", indent(stores)}});
}

static void addFolding(OpPlanner &planner) {
  planner.cls.define("::llvm::LogicalResult", "foldIndexLists",
                     {{planner.ir("PatternRewriter &"), "rewriter"}},
                     foldBody(planner));
  planner.cls
      .define("void", "odsAddPatterns",
              {{planner.ir("RewritePatternSet &"), "results"},
               {planner.ir("MLIRContext *"), "context"}},
              planner.text(R"(getCanonicalizationPatterns(results, context);
${rt}::addCanonicalizer(results, odsSchema, [](${ir}::Operation *op, ${ir}::PatternRewriter &rewriter) {
  return ${op}(op).foldIndexLists(rewriter);
});)"))
      .makeStatic();
  planner.setCallback(Callback::AddPatterns, "${op}::odsAddPatterns");
}

void addIndexLists(OpPlanner &planner) {
  if (planner.model.indexLists.empty())
    return;
  for (const IndexListModel &list : planner.model.indexLists)
    addAccessors(planner, list);
  addSyntax(planner);
  addFolding(planner);
}

} // namespace tenon::tblgen
