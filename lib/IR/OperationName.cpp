// Registers ops, and looks them up.

#include "ContextImpl.h"
#include "tenon/IR/OpTraits.h"

namespace tenon::thin {

using namespace detail;
using thinhost::OpSchema;

OperationName::OperationName(StringRef name, Context *context) {
  auto [entry, isNew] = context->getImpl().ops.try_emplace(name);
  impl = &entry->second;
  if (!isNew)
    return;
  impl->context = context;
  impl->name = StringAttr::get(context, name);
  impl->noAttrs = DictionaryAttr::get(context, {});
  impl->dialect = context->getLoadedDialect(getDialectNamespace());
}

std::optional<OperationName> OperationName::lookup(StringRef name,
                                                   Context *context) {
  auto &ops = context->getImpl().ops;
  auto found = ops.find(name);
  if (found == ops.end() || !found->second.schema)
    return std::nullopt;
  return OperationName(&found->second);
}

std::optional<OperationName> OperationName::lookup(TypeID id,
                                                   Context *context) {
  ArrayRef<OpTable *> ops = context->getImpl().registeredOps;
  if (id.getIndex() >= ops.size() || !ops[id.getIndex()])
    return std::nullopt;
  return OperationName(ops[id.getIndex()]);
}

std::vector<OperationName> getRegisteredOperations(Context *context) {
  std::vector<OperationName> names;
  for (OpTable *table : context->getImpl().registeredOps)
    if (table)
      names.emplace_back(table);
  return names;
}

void OperationName::getCanonicalizationPatterns(RewritePatternSet &patterns,
                                                Context *context) const {
  if (impl->schema && impl->schema->callbacks.addPatterns)
    impl->schema->callbacks.addPatterns(patterns, context);
}

template <typename GroupT>
static PartCount countOf(ArrayRef<GroupT> groups) {
  unsigned fixed = llvm::count_if(groups, [](const GroupT &group) {
    return group.arity == thinhost::Arity::One;
  });
  return {fixed, fixed != groups.size()};
}

static void describeRegions(OpTable &table,
                            ArrayRef<thinhost::RegionGroup> groups) {
  RegionProperties kept = ~RegionProperties::None;
  if (table.hasTrait(TypeID::get<OpTrait::NoTerminator>()))
    kept = ~RegionProperties::TerminatorsRequired;
  table.regions.resize(std::max<size_t>(groups.size(), 1));
  for (auto [properties, group] : llvm::zip(table.regions, groups))
    properties = static_cast<RegionProperties>(group.regionProperties) & kept;
}

void registerOp(Dialect &dialect, const OpSchema &schema,
                std::initializer_list<const thinhost::TraitInfo *> ownTraits) {
  Context *context = dialect.getContext();
  auto &ops = context->getImpl().ops;
  // Ops that exist already were laid out without the schema.
  if (ops.contains(schema.name))
    llvm::reportFatalUsageError(
        "'" + schema.name + "' is registered twice, or after its first use");
  OpTable &table = tableOf(OperationName(schema.name, context));
  const thinhost::OpLayout &layout = schema.layout;
  table.id = schema.getId();
  table.dialect = &dialect;
  table.schema = &schema;
  table.propertiesSize =
      layout.propertiesClass
          ? llvm::alignTo(layout.propertiesClass->size, alignof(Region))
          : 0;
  for (StringRef name : layout.attrNames)
    table.attrNames.push_back(StringAttr::get(context, name));
  thinhost::attachInterfaces(schema, ownTraits, table.interfaces);
  table.checks = thinhost::TraitSet(schema, ownTraits);
  table.properties = thinhost::PropertiesMaker(schema);
  for (TypeID trait : table.checks.getIds())
    table.addTrait(trait);
  table.operands = countOf(layout.operands.groups);
  table.results = countOf(layout.results.groups);
  table.regionCount = countOf(layout.regions);
  table.successors = countOf(layout.successors);
  describeRegions(table, layout.regions);

  auto &registered = context->getImpl().registeredOps;
  unsigned index = table.id.assignIndex(TypeID::Table::Kinds);
  registered.resize(std::max<size_t>(registered.size(), index + 1));
  registered[index] = &table;
}

} // namespace tenon::thin

const tenon::thinhost::OpSchema &tenon::thinhost::schemaOf(OperationName name) {
  return *name.getImpl()->schema;
}

void *tenon::thinhost::placeModel(InterfaceMap &map, const ModelInfo &model) {
  void *memory = map.allocate(model.getInterfaceId(), model.size);
  if (!memory || !model.constant)
    return memory;
  std::memcpy(memory, model.constant, model.size);
  return nullptr;
}

tenon::thin::Operation *
tenon::thinhost::createOperation(const OpSchema &, OperationState &state) {
  return Operation::create(state);
}
