#include "tenon/IR/SymbolTable.h"

#include "tenon/IR/Interfaces.h"
#include "tenon/IR/OpTraits.h"

namespace tenon::thin {

/// Calls `visit(op, name)` on each symbol directly in `table`, while it gives
/// true.
template <typename Fn>
static bool forEachSymbol(Operation *table, Fn visit) {
  for (Region &region : table->getRegions())
    for (Block &block : region)
      for (Operation &op : block)
        if (StringAttr name = SymbolTable::getSymbolName(&op);
            name && !visit(&op, name))
          return false;
  return true;
}

SymbolTable::SymbolTable(Operation *op) : owner(op) {
  // A tight loop into a table of its final size overlaps the cache misses.
  SmallVector<std::pair<StringAttr, Operation *>> entries;
  forEachSymbol(op, [&](Operation *symbol, StringAttr name) {
    entries.emplace_back(name, symbol);
    return true;
  });
  symbols.reserve(entries.size());
  symbols.insert_range(entries);
  isAmbiguous = symbols.size() != entries.size();
}

StringAttr SymbolTable::getSymbolName(Operation *symbol) {
  std::optional<Attribute> name = symbol->getInherentAttr(getSymbolAttrName());
  return dyn_cast_if_present<StringAttr>(
      name ? *name : symbol->getDiscardableAttr(getSymbolAttrName()));
}

StringAttr SymbolTable::insert(Operation *symbol) {
  if (symbol->getParentOp() != owner) {
    Block &body = owner->getRegion(0).front();
    bool hasTerminator =
        !body.empty() && body.back().hasTrait<OpTrait::IsTerminator>();
    symbol->moveBefore(&body,
                       hasTerminator ? std::prev(body.end()) : body.end());
  }
  StringAttr wanted = getSymbolName(symbol), name = wanted;
  while (symbols.try_emplace(name, symbol).first->second != symbol)
    name = StringAttr::get(owner->getContext(),
                           wanted.getValue() + "_" + Twine(nextSuffix++));
  if (symbol->getInherentAttr(getSymbolAttrName()))
    symbol->setInherentAttr(
        StringAttr::get(owner->getContext(), getSymbolAttrName()), name);
  else
    symbol->setDiscardableAttr(getSymbolAttrName(), name);
  return name;
}

void SymbolTable::erase(Operation *symbol) {
  symbols.erase(getSymbolName(symbol));
  symbol->erase();
}

Operation *SymbolTable::getNearestSymbolTable(Operation *from) {
  while (from && !from->hasTrait<OpTrait::SymbolTable>())
    from = from->getParentOp();
  return from;
}

Operation *SymbolTable::lookupSymbolIn(Operation *table, SymbolRefAttr ref) {
  return SymbolTableCollection().lookupSymbolIn(table, ref);
}

Operation *SymbolTable::lookupNearestSymbolFrom(Operation *from,
                                                SymbolRefAttr ref) {
  return SymbolTableCollection().lookupNearestSymbolFrom(from, ref);
}

SymbolTable &SymbolTableCollection::getSymbolTable(Operation *op) {
  std::unique_ptr<SymbolTable> &table = tables[op];
  if (!table)
    table = std::make_unique<SymbolTable>(op);
  return *table;
}

Operation *SymbolTableCollection::lookupSymbolIn(Operation *table,
                                                 SymbolRefAttr ref) {
  auto enter = [&](Operation *op, StringAttr name) {
    return op && op->hasTrait<OpTrait::SymbolTable>()
               ? getSymbolTable(op).lookup(name)
               : nullptr;
  };
  Operation *found = enter(table, ref.getRootReference());
  for (FlatSymbolRefAttr nested : ref.getNestedReferences())
    found = enter(found, nested.getAttr());
  return found;
}

Operation *SymbolTableCollection::lookupNearestSymbolFrom(Operation *from,
                                                          SymbolRefAttr ref) {
  return lookupSymbolIn(SymbolTable::getNearestSymbolTable(from), ref);
}

LogicalResult OpTrait::Symbol::verifyTrait(Operation *op) {
  if (!thin::SymbolTable::getSymbolName(op))
    return op->emitOpError("requires string attribute 'sym_name'");
  auto visibility = dyn_cast_if_present<StringAttr>(
      op->getInherentAttr("sym_visibility").value_or(nullptr));
  if (visibility && !llvm::is_contained({"public", "private", "nested"},
                                        visibility.getValue()))
    return op->emitOpError("visibility expected to be one of [\"public\", "
                           "\"private\", \"nested\"], but got ")
           << Attribute(visibility);
  if (Operation *parent = op->getParentOp();
      parent && !parent->mightHaveTrait<SymbolTable>())
    return op->emitOpError("symbol's parent must have the SymbolTable trait");
  return success();
}

static LogicalResult verifyUniqueNames(const SymbolTable &table) {
  return success(
      forEachSymbol(table.getOp(), [&](Operation *symbol, StringAttr name) {
        Operation *first = table.lookup(name);
        if (first != symbol)
          (symbol->emitError("redefinition of symbol named '")
           << name.getValue() << "'")
                  .attachNote(first->getLoc())
              << "see existing symbol definition here";
        return first == symbol;
      }));
}

/// The way from a reference to its symbol misses the cache at each step. Taking
/// each step for many ops at once overlaps the misses.
static void prefetchSymbols(ArrayRef<Operation *> users,
                            const SymbolTable &table) {
  SmallVector<Attribute, 64> attrs;
  for (Operation *user : users)
    user->forEachInherentAttr([&](StringRef, Attribute attr) {
      __builtin_prefetch(attr.getImpl());
      attrs.push_back(attr);
    });
  for (Attribute attr : attrs)
    if (auto ref = dyn_cast<SymbolRefAttr>(attr))
      if (Operation *symbol = table.lookup(ref.getRootReference())) {
        __builtin_prefetch(symbol);
        __builtin_prefetch(symbol + 1);
      }
}

LogicalResult OpTrait::SymbolTable::verifyRegionTrait(Operation *op) {
  SymbolTableCollection tables;
  thin::SymbolTable &table = tables.getSymbolTable(op);
  if (table.hasDuplicates() && failed(verifyUniqueNames(table)))
    return failure();
  constexpr size_t batchSize = 32;
  SmallVector<Operation *, batchSize> users;
  auto verifyUsers = [&] {
    prefetchSymbols(users, table);
    for (Operation *user : users)
      if (failed(cast<SymbolUserOpInterface>(user).verifySymbolUses(tables)))
        return false;
    users.clear();
    return true;
  };
  WalkResult walked = op->walk<WalkOrder::PreOrder>([&](Operation *nested) {
    if (nested == op)
      return WalkResult::advance();
    if (isa<SymbolUserOpInterface>(nested))
      users.push_back(nested);
    if (users.size() == batchSize && !verifyUsers())
      return WalkResult::interrupt();
    return nested->hasTrait<SymbolTable>() ? WalkResult::skip()
                                           : WalkResult::advance();
  });
  return success(!walked.wasInterrupted() && verifyUsers());
}

} // namespace tenon::thin
