#include "Plan/Op/DefaultBuilders.h"

#include "Plan/Op/Contributors.h"

namespace tenon::tblgen {
namespace {

/// Assembles the signature of one builder.
class Signature {
public:
  Signature(const OpPlanner &planner, StringRef results, StringRef takes)
      : planner(planner), model(planner.model), builder{results, takes} {
    builder.params.reserve(model.results.size() + model.arguments.size() + 2);
    if (results == "Range")
      pass(planner.ir("TypeRange"), "resultTypes");
    if (results == "Groups")
      for (const PartModel &result : model.results)
        pass(planner.ir(result.isList() ? "TypeRange" : "Type"),
             nameOr(result, "resultType"));
  }

  DefaultBuilder withParts() {
    std::vector<std::string> attrArgs(model.attrs.size());
    size_t firstDefault = firstDefaultArgument();
    for (auto [index, part] : llvm::enumerate(model.arguments)) {
      if (part->kind == PartKind::Operand)
        pass(operandType(*part), nameOr(*part, "odsArg"));
      else if (part->kind == PartKind::Property)
        addProperty(*part, index >= firstDefault);
      else if (!planner.op.holdsNestedSizes(*part))
        attrArgs[planner.op.slotOf(*part)] =
            addAttr(*part, index >= firstDefault);
    }
    llvm::erase(attrArgs, "");
    llvm::append_range(builder.engineArgs, attrArgs);
    for (const PartModel &successor : model.successors)
      pass(planner.ir(successor.varies() ? "BlockRange" : "Block *"),
           nameOr(successor, "odsSuccessor"));
    if (hasVariadicRegion())
      pass("unsigned", nameOr(model.regions.back(), "odsRegion") + "Count");
    return std::move(builder);
  }

  DefaultBuilder withRanges() {
    bool takesProperties = builder.takes == "Properties";
    pass(planner.ir("ValueRange"), "operands");
    if (takesProperties)
      pass("const Properties &", "properties");
    pass(planner.text("::llvm::ArrayRef<${ir}::NamedAttribute>"),
         takesProperties ? "discardableAttributes" : "attributes");
    if (hasVariadicRegion())
      pass("unsigned", "numRegions");
    else
      builder.params.back().defaultValue = "{}";
    return std::move(builder);
  }

private:
  bool hasVariadicRegion() const {
    return !model.regions.empty() && model.regions.back().varies();
  }

  static std::string nameOr(const PartModel &part, StringRef prefix) {
    return part.name.empty() ? (prefix + Twine(part.index)).str()
                             : part.name.str();
  }

  std::string operandType(const PartModel &operand) const {
    if (operand.arity() == Arity::Nested)
      return planner.text("::llvm::ArrayRef<${ir}::ValueRange>");
    return planner.ir(operand.isList() ? "ValueRange" : "Value");
  }

  /// Gives false if the name is taken.
  bool claim(StringRef name) {
    static const llvm::StringSet<> reserved = {
        "odsBuilder",    "odsState",   "odsLoc", "odsSchema", "odsPending",
        "odsProperties", "Properties", "build",  "create",    "OdsOp"};
    return !reserved.contains(name) && name != model.className &&
           names.insert(name).second;
  }

  /// Returns the name that the parameter gets.
  std::string add(StringRef type, StringRef wanted,
                  std::string defaultValue = {}) {
    std::string name = identifier(wanted);
    while (!claim(name))
      name += '_';
    builder.params.push_back({type.str(), name, std::move(defaultValue)});
    return name;
  }

  void pass(StringRef type, StringRef name) {
    builder.engineArgs.push_back(add(type, name));
  }

  bool takesValues() const { return builder.takes == "Values"; }

  std::string addAttr(const PartModel &part, bool hasDefault) {
    const AttrConstraint &attr = part.attr();
    if (!takesValues() || !attr.buildsFromValue())
      return add(attr.storageType, part.name, hasDefault ? "nullptr" : "");
    builder.hasCompleteTypes &= hasCompleteValue(attr);
    return add(attr.returnType, part.name,
               hasDefault ? attr.defaultValue.str() : "");
  }

  void addProperty(const PartModel &part, bool hasDefault) {
    const PropertyConstraint &property = part.property();
    std::string name = add(property.interfaceType, part.name,
                           hasDefault ? property.defaultValue.str() : "");
    builder.propertySetters.push_back(accessorName("set", part.name) + "(" +
                                      name + ")");
  }

  static bool canDefault(const PartModel *part) {
    if (part->kind == PartKind::Property)
      return part->property().hasDefault();
    // A default that needs a builder cannot be a default argument, and a number
    // does not convert to an APFloat.
    return part->kind == PartKind::Attr && part->attr().hasDefault() &&
           part->attr().returnType != "::llvm::APFloat" &&
           (!part->attr().buildsFromValue() ||
            placeholdersOf(part->attr().defaultValue).empty());
  }

  size_t firstDefaultArgument() const {
    ArrayRef<const PartModel *> arguments = model.arguments;
    if (!model.successors.empty() || hasVariadicRegion())
      return arguments.size();
    size_t first = arguments.size();
    while (first && canDefault(arguments[first - 1]))
      --first;
    // A call must name an attribute to choose between attributes and values.
    auto tellsApart = [](const PartModel &part) {
      return part.attr().buildsFromValue() && !part.attr().hasDefault();
    };
    if (takesValues() || llvm::any_of(model.attrs, tellsApart))
      return first;
    for (size_t i = first; i != arguments.size(); ++i)
      if (arguments[i]->kind == PartKind::Attr &&
          arguments[i]->attr().buildsFromValue())
        return i + 1;
    return first;
  }

  const OpPlanner &planner;
  const OpModel &model;
  DefaultBuilder builder;
  llvm::StringSet<> names;
};

} // namespace

static bool startsWithTypes(ArrayRef<Param> params, ArrayRef<Param> prefix) {
  return prefix.size() <= params.size() &&
         llvm::equal(params.take_front(prefix.size()), prefix,
                     [](const Param &lhs, const Param &rhs) {
                       return lhs.type == rhs.type ||
                              canonicalType(lhs.type) ==
                                  canonicalType(rhs.type);
                     });
}

bool covers(ArrayRef<Param> params, ArrayRef<Param> other) {
  return startsWithTypes(params, other) &&
         (params.size() == other.size() ||
          !params[other.size()].defaultValue.empty());
}

static void addUnlessCovered(std::vector<DefaultBuilder> &builders,
                             DefaultBuilder builder,
                             ArrayRef<BuilderModel> written) {
  auto coversNew = [&](const auto &other) {
    return covers(other.params, builder.params);
  };
  if (llvm::any_of(written, coversNew) || llvm::any_of(builders, coversNew))
    return;
  // A written builder keeps the calls that match it.
  for (const BuilderModel &other : written)
    if (covers(builder.params, other.params))
      for (size_t i = 0; i <= other.params.size(); ++i)
        builder.params[i].defaultValue.clear();
  llvm::erase_if(builders, [&](const DefaultBuilder &other) {
    return covers(builder.params, other.params);
  });
  builders.push_back(std::move(builder));
}

std::vector<DefaultBuilder> defaultBuilders(const OpPlanner &planner) {
  const ResolvedOp &op = planner.op;
  const OpModel &model = op.model;
  std::vector<DefaultBuilder> builders;
  auto addWithParts = [&](StringRef results, StringRef takes) {
    addUnlessCovered(builders, Signature(planner, results, takes).withParts(),
                     op.builders);
  };
  auto addWithRanges = [&](StringRef results) {
    for (StringRef takes : {"Ranges", "Properties"})
      if (takes == "Ranges" || model.dialect->usesProperties)
        addUnlessCovered(builders,
                         Signature(planner, results, takes).withRanges(),
                         op.builders);
  };

  bool hasValues = llvm::any_of(model.attrs, [](const PartModel &part) {
    return part.attr().buildsFromValue();
  });
  for (StringRef takes : {"Parts", "Values"}) {
    if (takes == "Values" && !hasValues)
      break;
    addWithParts("Groups", takes);
    if (op.infersTypes())
      addWithParts("Inference", takes);
    addWithParts("Range", takes);
  }
  addWithRanges("Range");
  if (op.infersTypes() && model.successors.empty())
    addWithRanges("Inference");
  if (!op.hasOneResult())
    return builders;
  if (op.hasTrait("SameOperandsAndResultType")) {
    addWithParts("FirstOperand", "Parts");
    if (hasValues)
      addWithParts("FirstOperand", "Values");
    addWithRanges("FirstOperand");
  }
  if (op.hasTrait("FirstAttrDerivedResultType"))
    addWithRanges("FirstAttribute");
  return builders;
}

} // namespace tenon::tblgen
