#include "tenon/IR/Context.h"

#include "ContextImpl.h"
#include "tenon/IR/AsmParser.h"
#include "tenon/IR/BuiltinOps.h"

namespace tenon::thin {

using namespace detail;

unsigned TypeID::assignIndex(Table table) const {
  static unsigned counts[2];
  if (!*index)
    *index = ++counts[static_cast<bool>(table)];
  return *index;
}

void Kind::addTrait(TypeID trait) {
  unsigned index = trait.assignIndex(TypeID::Table::Features);
  traits.resize(std::max(traits.size(), index + 1));
  traits.set(index);
}

void *InterfaceMap::allocate(TypeID interface, size_t size) {
  unsigned index = interface.assignIndex(TypeID::Table::Features);
  models.resize(std::max<size_t>(models.size(), index + 1));
  if (models[index])
    return nullptr;
  models[index] =
      std::make_unique<void *[]>(llvm::divideCeil(size, sizeof(void *)));
  return models[index].get();
}

//===----------------------------------------------------------------------===//
// Types and attributes
//===----------------------------------------------------------------------===//

UniquedKind &detail::getKind(Context &context, TypeID id) {
  auto &uniqued = context.getImpl().uniqued;
  if (id.getIndex() >= uniqued.size() || !uniqued[id.getIndex()])
    llvm::reportFatalUsageError(
        "a type or attribute is not registered; is its dialect loaded, "
        "and does it call addTypes and addAttributes?");
  return *uniqued[id.getIndex()];
}

Storage *detail::getSingleton(Context *context, TypeID id) {
  return &static_cast<UniquedTable &>(getKind(*context, id)).singleton;
}

Storage *detail::getOrCreate(Context *context, const StorageRequest &request) {
  auto &table = static_cast<UniquedTable &>(getKind(*context, request.id));
  if (auto found = table.instances.find_as(request);
      found != table.instances.end())
    return found->storage;
  Storage *storage = request.construct(context->getImpl().allocator);
  storage->kind = &table;
  table.instances.insert({request.hash, storage});
  if (request.destroy)
    context->getImpl().toDestroy.emplace_back(storage, request.destroy);
  return storage;
}

ContextImpl::~ContextImpl() {
  for (auto [storage, destroy] : toDestroy)
    destroy(storage);
}

//===----------------------------------------------------------------------===//
// Dialects
//===----------------------------------------------------------------------===//

std::vector<StringRef> DialectRegistry::getDialectNames() const {
  return std::vector<StringRef>(llvm::make_first_range(loaders).begin(),
                                llvm::make_first_range(loaders).end());
}

Context::Context(const DialectRegistry &registry)
    : impl(std::make_unique<ContextImpl>()), registry(registry) {
  loadDialect<BuiltinDialect>();
}

Context::~Context() = default;

Dialect *Context::load(StringRef name, Dialect *(*create)(Context *)) {
  // The entry is null while its dialect loads, which ends a cycle of
  // dependencies.
  auto [entry, isNew] = impl->dialects.try_emplace(name);
  std::unique_ptr<Dialect> &dialect = entry->second;
  if (isNew)
    dialect.reset(create(this));
  return dialect.get();
}

Dialect *Context::getLoadedDialect(StringRef name) {
  auto found = impl->dialects.find(name);
  return found == impl->dialects.end() ? nullptr : found->second.get();
}

Dialect *Context::getOrLoadDialect(StringRef name) {
  if (Dialect *dialect = getLoadedDialect(name))
    return dialect;
  if (auto loader = registry.loaders.find(name);
      loader != registry.loaders.end())
    loader->second(*this);
  return getLoadedDialect(name);
}

Dialect::~Dialect() = default;

UniquedKind &Dialect::addKind(TypeID kindId) {
  auto &uniqued = context->getImpl().uniqued;
  unsigned index = kindId.assignIndex(TypeID::Table::Kinds);
  uniqued.resize(std::max<size_t>(uniqued.size(), index + 1));
  if (uniqued[index])
    llvm::reportFatalUsageError("dialect '" + name +
                                "' registers a type or attribute twice");
  UniquedTable &table = *(uniqued[index] = std::make_unique<UniquedTable>());
  table.id = kindId;
  table.context = context;
  table.dialect = this;
  table.singleton.kind = &table;
  return table;
}

Attribute Dialect::parseAttribute(DialectAsmParser &parser, Type) const {
  parser.emitError(parser.getNameLoc())
      << "dialect '" << name << "' provides no attribute parsing hook";
  return {};
}

Type Dialect::parseType(DialectAsmParser &parser) const {
  parser.emitError(parser.getNameLoc())
      << "dialect '" << name << "' provides no type parsing hook";
  return {};
}

void Dialect::printAttribute(Attribute, DialectAsmPrinter &) const {
  llvm::reportFatalUsageError("dialect '" + name +
                              "' cannot print its attributes");
}

void Dialect::printType(Type, DialectAsmPrinter &) const {
  llvm::reportFatalUsageError("dialect '" + name + "' cannot print its types");
}

Operation *Dialect::materializeConstant(OpBuilder &, Attribute, Type,
                                        Location) {
  return nullptr;
}

LogicalResult Dialect::verifyOperationAttribute(Operation *, NamedAttribute) {
  return success();
}

LogicalResult Dialect::verifyRegionArgAttribute(Operation *, unsigned, unsigned,
                                                NamedAttribute) {
  return success();
}

LogicalResult Dialect::verifyRegionResultAttribute(Operation *, unsigned,
                                                   unsigned, NamedAttribute) {
  return success();
}

} // namespace tenon::thin
