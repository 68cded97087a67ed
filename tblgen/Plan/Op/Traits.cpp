// Plans an op's list of trait templates, and the table entry of each.

#include "Plan/Op/Contributors.h"

namespace tenon::tblgen {

/// MLIR's traits whose checks never use the op's class.
static constexpr StringRef classlessTraits[] = {
    "AlwaysSpeculatableImplTrait",
    "AttrSizedOperandSegments",
    "AttrSizedResultSegments",
    "Elementwise",
    "HasRecursiveMemoryEffects",
    "IsCommutative",
    "IsIsolatedFromAbove",
    "IsTerminator",
    "MemRefsNormalizable",
    "NoTerminator",
    "RecursivelySpeculatableImplTrait",
    "ResultsAreBoolLike",
    "ResultsAreFloatLike",
    "SameOperandsAndResultElementType",
    "SameOperandsAndResultRank",
    "SameOperandsAndResultShape",
    "SameOperandsAndResultType",
    "SameOperandsElementType",
    "SameOperandsShape",
    "SameTypeOperands"};

/// MLIR's traits that only assert that the op is `Elementwise`.
static constexpr StringRef elementwiseTraits[] = {
    "Scalarizable", "Tensorizable", "Vectorizable"};

/// The methods of each interface model that the engine shares.
static constexpr std::pair<StringRef, StringRef> sharedMethods[] = {
    {"attachBytecode", "readProperties writeProperties"},
    {"attachNoEffects", "getEffects"},
    {"attachResultNames",
     "getAsmBlockArgumentNames getAsmBlockNames getDefaultDialect"},
    {"attachSpeculatable", "getSpeculatability"},
    {"attachTypeInference", "refineReturnTypes isCompatibleReturnTypes"}};

namespace {
class TraitList {
public:
  explicit TraitList(OpPlanner &planner) : planner(planner), op(planner.op) {}

  void run() {
    const OpModel &model = op.model;
    addCount("Region", model.regions);
    addCount("Result", model.results);
    if (op.hasOneResult())
      add(planner.text("${ir}::OpTrait::OneTypedResult<${type}>::Impl",
                       {{"type", model.results.front().type().cppType}}),
          "${rt}::markerTrait<${trait}>");
    addCount("Successor", model.successors);
    addCount("Operand", model.operands);
    addListed(/*structural=*/true);
    add(planner.ir("OpTrait::OpInvariants"), "${rt}::invariantsTrait");
    if (op.hasProperties())
      addNamed(planner.ir("BytecodeOpInterface::Trait"));
    addListed(/*structural=*/false);
    for (const std::string &trait : planner.impliedInterfaces)
      addNamed(trait);
  }

  std::vector<std::string> templates, entries, own;

private:
  void add(const std::string &trait, StringRef entry, StringRef model = {}) {
    if (llvm::is_contained(templates, trait))
      return;
    templates.push_back(trait);
    entries.push_back(
        "&" + planner.text(entry, {{"trait", trait}, {"model", model}}));
  }

  void addOwn(const std::string &trait) {
    if (llvm::is_contained(templates, trait))
      return;
    templates.push_back(trait);
    entries.emplace_back("nullptr");
    own.push_back(trait);
  }

  void addCount(StringRef noun, ArrayRef<PartModel> parts) {
    size_t fixed =
        parts.size() - llvm::count_if(parts, std::mem_fn(&PartModel::varies));
    StringRef name = "N${noun}s<${count}>::Impl";
    if (fixed != parts.size())
      name = fixed ? "AtLeastN${noun}s<${count}>::Impl" : "Variadic${noun}s";
    else if (fixed < 2)
      name = fixed ? "One${noun}" : "Zero${noun}s";
    add(planner.ir("OpTrait::") +
            expand(name, {{"noun", noun}, {"count", fixed}}),
        "${rt}::trait<${trait}>");
  }

  void addListed(bool structural) {
    for (const TraitModel *trait : op.traits)
      if ((trait->kind == TraitModel::Native ||
           trait->kind == TraitModel::Interface) &&
          trait->isStructural == structural)
        addNamed(trait->cppName);
  }

  /// The engine's model of an interface, unless the op overrides part of it.
  StringRef sharedModel(StringRef trait) const {
    StringRef model = planner.sharedModels.lookup(trait);
    for (auto [name, methods] : sharedMethods)
      if (name == model &&
          llvm::any_of(llvm::split(methods, ' '),
                       [&](StringRef method) { return op.mayDeclare(method); }))
        return {};
    return model;
  }

  void addNamed(const std::string &trait) {
    StringRef name = trait;
    bool isHosts = name.consume_front(planner.ir("OpTrait::"));
    if (StringRef model = sharedModel(trait); !model.empty())
      add(trait, "${rt}::trait<${trait}, ${rt}::AnyOp, ${rt}::${model}>",
          model);
    else if (isHosts && llvm::is_contained(classlessTraits, name))
      add(trait, "${rt}::trait<${trait}>");
    else if (isHosts && llvm::is_contained(elementwiseTraits, name) &&
             op.hasTrait("Elementwise"))
      add(trait, "${rt}::markerTrait<${trait}>");
    else
      addOwn(trait);
  }

  OpPlanner &planner;
  const ResolvedOp &op;
};
} // namespace

void addTraits(OpPlanner &planner) {
  if (planner.op.hasTrait("AlwaysSpeculatableImplTrait"))
    planner.sharedModels[planner.ir("ConditionallySpeculatable::Trait")] =
        "attachSpeculatable";
  TraitList list(planner);
  list.run();
  planner.cls.bases = {
      planner.text("${rt}::OpFacade<${op}, ${properties},\n    ${traits}>",
                   {{"properties", propertiesClass(planner)},
                    {"traits", llvm::join(list.templates, ",\n    ")}})};
  planner.plan.hasOwnTraits = !list.own.empty();
  if (!list.own.empty())
    planner.cls.addText(
        planner.text("using OdsOwnTraits = ${rt}::OwnTraits<${traits}>;",
                     {{"traits", llvm::join(list.own, ", ")}}));
  planner.traits =
      planner.addArray("traits", "const ${rt}::TraitInfo *", list.entries);
}

} // namespace tenon::tblgen
