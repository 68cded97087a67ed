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
    {"bytecodeTrait", "readProperties writeProperties"},
    {"noEffectsTrait", "getEffects"},
    {"resultNamesTrait",
     "getAsmBlockArgumentNames getAsmBlockNames getDefaultDialect"},
    {"speculatableTrait", "getSpeculatability"},
    {"typeInferenceTrait", "refineReturnTypes isCompatibleReturnTypes"}};

namespace {
class TraitList {
public:
  explicit TraitList(OpPlanner &planner) : planner(planner), op(planner.op) {}

  void addCounts() {
    const OpModel &model = op.model;
    addCount("Region", model.regions);
    addCount("Result", model.results);
    addTypedResult();
    addCount("Successor", model.successors);
    addCount("Operand", model.operands);
  }

  void addTypedResult() {
    if (op.hasOneResult())
      add(planner.text("${ir}::OpTrait::OneTypedResult<${type}>::Impl",
                       {{"type", op.model.results.front().type().cppType}}),
          "${rt}::markerTrait<${trait}>");
  }

  /// `builtIn` go between the declared constraints and the listed traits.
  void addRest(ArrayRef<std::string> builtIn) {
    addListed(/*structural=*/true);
    add(planner.ir("OpTrait::OpInvariants"), "${rt}::invariantsTrait",
        /*addsMembers=*/false);
    for (const std::string &trait : builtIn)
      addNamed(trait);
    addListed(/*structural=*/false);
    for (const std::string &trait : planner.impliedInterfaces)
      addNamed(trait);
  }

  void finish(ArrayRef<std::string> bases) {
    std::string facade = planner.text(
        "${rt}::OpFacade<${op}, ${properties}${traits}>",
        {{"properties", propertiesClass(planner)},
         {"traits", joinMapped(bases, "", [](const std::string &base) {
            return ",\n    " + base;
          })}});
    planner.cls.bases.insert(planner.cls.bases.begin(), std::move(facade));
    if (!own.empty())
      planner.cls.addText(
          planner.text("using OdsOwnTraits = ${rt}::OwnTraits<${traits}>;",
                       {{"traits", llvm::join(own, ", ")}}));
    planner.traits =
        planner.addArray("traits", "const ${rt}::TraitInfo *", entries);
    planner.models =
        planner.addArray("models", "const ${rt}::TraitInfo *", models);
  }

  /// All traits; those that add members; those whose entries need the op class.
  std::vector<std::string> names, withMembers, own;

private:
  void add(const std::string &trait, StringRef entry, bool addsMembers = true,
           StringRef model = {}) {
    if (llvm::is_contained(names, trait))
      return;
    names.push_back(trait);
    if (addsMembers)
      withMembers.push_back(trait);
    if (entry.empty())
      own.push_back(trait);
    entries.push_back(
        entry.empty()
            ? "nullptr"
            : "&" + planner.text(entry, {{"trait", trait}, {"model", model}}));
    if (!model.empty())
      models.push_back(entries.back());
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
        trait->isPlain ? add(trait->cppName, "${rt}::plainTrait<${trait}>",
                             /*addsMembers=*/false)
                       : addNamed(trait->cppName);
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
      add(trait, "${rt}::${model}", /*addsMembers=*/false, model);
    else if (isHosts && llvm::is_contained(classlessTraits, name))
      add(trait, "${rt}::trait<${trait}>");
    else if (isHosts && llvm::is_contained(elementwiseTraits, name) &&
             op.hasTrait("Elementwise"))
      add(trait, "${rt}::markerTrait<${trait}>");
    else
      add(trait, /*entry=*/"");
  }

  OpPlanner &planner;
  const ResolvedOp &op;
  std::vector<std::string> entries, models;
};
} // namespace

static bool holdsUserCode(const ResolvedOp &op) {
  return !op.extraDeclaration.empty() ||
         llvm::any_of(op.additions.methods,
                      std::mem_fn(&AddedMethod::isInline));
}

void addTraitTemplates(OpPlanner &planner) {
  if (planner.op.hasTrait("AlwaysSpeculatableImplTrait"))
    planner.sharedModels[planner.ir("ConditionallySpeculatable::Trait")] =
        "speculatableTrait";
  TraitList list(planner);
  list.addCounts();
  list.addRest(std::vector(planner.op.hasProperties(),
                           planner.ir("BytecodeOpInterface::Trait")));
  list.finish(list.names);
  if (list.own.empty())
    planner.plan.specializations = {"TENON_REGISTER_OP"};
  else
    planner.plan.specializations = {
        "TENON_REGISTER_OP_LATE",
        holdsUserCode(planner.op) ? "TENON_DIRECT_ISA" : "TENON_DIRECT_CAST"};
}

void addTraitBits(OpPlanner &planner) {
  TraitList list(planner);
  list.addTypedResult();
  list.addRest({});
  list.finish(list.withMembers);
}

void addRegionKinds(OpPlanner &planner) {
  std::vector<std::string> graphs;
  for (const PartModel &region : planner.model.regions)
    if (!region.hasDominance())
      graphs.push_back((region.varies() ? "index >= " : "index == ") +
                       llvm::utostr(region.index));
  if (graphs.empty())
    return;
  planner.impliedInterfaces.push_back(planner.ir("RegionKindInterface::Trait"));
  std::vector<Param> params = {{"unsigned", "index"}};
  planner.cls
      .defineInline("bool", "hasSSADominance", params,
                    "return !(" + llvm::join(graphs, " || ") + ");")
      .makeStatic();
  planner.cls
      .defineInline(
          planner.ir("RegionKind"), "getRegionKind", params,
          planner.text("return hasSSADominance(index) ? "
                       "${ir}::RegionKind::SSACFG : ${ir}::RegionKind::Graph;"))
      .makeStatic();
}

} // namespace tenon::tblgen
