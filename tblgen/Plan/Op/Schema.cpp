// Plans the tables that list an op's parts, and the schema that joins all.

#include "Plan/Op/Contributors.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace tenon::tblgen {
namespace {

/// Plans the `OpLayout` of an op.
class LayoutPlanner {
public:
  explicit LayoutPlanner(OpPlanner &planner)
      : planner(planner), op(planner.op), model(planner.model) {
    for (const PartModel *attr : op.slots)
      shape += (attr->attr().storageType + ";").str();
    // Only a struct without native properties is plain bytes, alike for all.
    if (!model.properties.empty())
      shape += model.className;
  }

  std::string run() {
    std::string layout = braced(
        {values(model.operands, op.hasOperandSizes(), "operandSegmentSizes"),
         values(model.results, op.hasResultSizes(), "resultSegmentSizes"),
         attrSlots(), propertySlots(),
         groups(model.regions, "${rt}::RegionGroup",
                {planner.ir("Region &"), "region"}),
         groups(model.successors, "${rt}::SuccessorGroup",
                {planner.ir("Block *"), "successor"}),
         attrNames(), propertiesTable(),
         op.hasFields() && !op.hasProperties()
             ? "sizeof(" + planner.fieldsStruct + ")"
             : "0",
         inferredResults(), predicates()});
    return planner.addTable("layout", "${rt}::OpLayout", layout, keyOf(layout));
  }

private:
  /// Structs with fields of the same classes have the same offsets.
  std::string keyOf(StringRef code) const {
    return shape + replaceAll(code, "(" + planner.fieldsStruct, "(");
  }

  std::string offsetOf(StringRef field) const {
    return "offsetof(" + planner.fieldsStruct + ", " + identifier(field) + ")";
  }

  std::string constraint(const PartModel &part, const Param &subject) {
    std::string holds;
    if (!part.constraint->predicate.empty())
      holds = planner.addPredicate(
          {{planner.ir("Operation *"), "op"}, subject},
          planner.withContext(part.constraint->predicate,
                              part.isValue() ? "type.getContext()"
                                             : "op->getContext()",
                              {{"_self", subject.name}, {"_op", "(*op)"}}));
    return planner.addTable(
        "constraint", "${rt}::Constraint<" + subject.type + ">",
        braced({holds, stringLiteral(part.constraint->summary)}));
  }

  std::string groups(ArrayRef<PartModel> parts, StringRef type,
                     const Param &subject) {
    static constexpr StringRef arities[] = {"One", "Optional", "Variadic",
                                            "Nested"};
    std::vector<std::string> entries;
    for (const PartModel &part : parts)
      entries.push_back(braced(
          {stringLiteral(part.name), "&" + constraint(part, subject),
           planner.text("${rt}::Arity::") +=
           arities[std::to_underlying(part.arity())],
           part.arity() == Arity::Nested
               ? llvm::utostr(op.slotOf(*model.find(part.type().sizesAttr)))
               : "",
           part.constraint->regionProperties
               ? llvm::utostr(part.regionProperties())
               : ""}));
    return parts.empty()
               ? "{}"
               : planner.addArray((nounOf(parts.front().kind) + "s").str(),
                                  type, entries);
  }

  std::string values(ArrayRef<PartModel> parts, bool hasSizes,
                     StringRef sizes) {
    size_t numVarying = llvm::count_if(parts, std::mem_fn(&PartModel::varies));
    return braced(
        {groups(parts, "${rt}::ValueGroup", {planner.ir("Type"), "type"}),
         hasSizes ? offsetOf(sizes) : planner.text("${rt}::noIndex"),
         numVarying ? llvm::utostr(numVarying) : ""});
  }

  std::string opPredicate(const PartModel &part) const {
    auto found = planner.opPredicates.find(&part);
    return found == planner.opPredicates.end() ? ""
                                               : llvm::utostr(found->second);
  }

  std::string attrSlots() {
    std::vector<StringRef> names = attributeNames(op);
    std::vector<std::string> entries;
    for (auto [attr, declared] : llvm::zip(op.slots, model.attrs))
      entries.push_back(
          braced({stringLiteral(attr->name), "&" + attrKind(planner, *attr),
                  offsetOf(attr->name),
                  llvm::utostr(llvm::find(names, attr->name) - names.begin()),
                  llvm::utostr(op.slotOf(declared)), opPredicate(*attr)}));
    return planner.addArray("attrs", "${rt}::AttrSlot", entries,
                            keyOf(llvm::join(entries, "")));
  }

  std::string propertySlots() {
    auto entries =
        llvm::map_to_vector(model.properties, [&](const PartModel &part) {
          return braced({stringLiteral(part.name),
                         "&" + propertyKind(planner, part), offsetOf(part.name),
                         opPredicate(part)});
        });
    return planner.addArray("properties", "${rt}::PropertySlot", entries);
  }

  std::string attrNames() {
    return planner.addArray(
        "attrNames", "::llvm::StringRef",
        llvm::map_to_vector(attributeNames(op), stringLiteral));
  }

  std::string propertiesTable() const {
    if (!op.hasProperties())
      return "nullptr";
    return planner.text(
        model.properties.empty()
            ? "&${rt}::plainProperties<sizeof(${op}::Properties)>"
            : "&${rt}::typedProperties<${op}::Properties>");
  }

  std::string inferredResults() {
    auto entries =
        llvm::map_to_vector(op.inferredResults, [&](const auto &step) {
          const auto &[result, source] = step;
          return braced({llvm::utostr(result->index),
                         typeRule(planner, *result, source)});
        });
    return planner.addArray("inference", "${rt}::InferredResult", entries);
  }

  std::string predicates() {
    std::vector<std::string> entries;
    for (const TraitModel *trait : op.traits)
      if (trait->kind == TraitModel::Predicate)
        entries.push_back(stringLiteral(trait->summary));
    return planner.addArray("predicates", "const char *", entries);
  }

  OpPlanner &planner;
  const ResolvedOp &op;
  const OpModel &model;
  std::string shape;
};

} // namespace

void addSchema(OpPlanner &planner) {
  if (planner.op.mayDeclare("populateDefaultAttrs"))
    planner.setCallback(Callback::AddDefaultAttrs,
                        "${op}::populateDefaultAttrs");
  if (planner.op.mayDeclare("populateDefaultProperties"))
    planner.setCallback(Callback::AddDefaultProperties,
                        "${rt}::call::addDefaultProperties<${op}>");
  std::string layout = LayoutPlanner(planner).run();
  std::string callbacks = planner.addTable("callbacks", "${rt}::OpCallbacks",
                                           braced(planner.callbacks));
  planner.plan.schema =
      planner.text("const ${rt}::OpSchema ${op}::odsSchema = {\n"
                   "    ${name}, ${ir}::TypeID::get<${op}>, ${layout},\n"
                   "    ${callbacks}, ${format}, ${traits}, ${models},\n"
                   "    ${foldOne}, ${rt}::folderOfMany<${op}>};\n",
                   {{"name", stringLiteral(planner.model.name)},
                    {"layout", layout},
                    {"callbacks", callbacks},
                    {"format", planner.format},
                    {"traits", planner.traits},
                    {"models", planner.models},
                    {"foldOne", planner.text(planner.op.hasOneResult()
                                                 ? "${rt}::folderOfOne<${op}>"
                                                 : "nullptr")}});
}

} // namespace tenon::tblgen
