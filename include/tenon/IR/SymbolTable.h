// Finds ops by their symbol names.

#ifndef TENON_IR_SYMBOLTABLE_H
#define TENON_IR_SYMBOLTABLE_H

#include "tenon/IR/OpDefinition.h"

#include "llvm/ADT/DenseMap.h"

namespace tenon::thin {

/// The symbols directly inside an op that has the trait `SymbolTable`.
class SymbolTable {
public:
  explicit SymbolTable(Operation *op);

  Operation *getOp() const { return owner; }
  /// Whether two symbols had one name when the table was built. Lookups give
  /// the first.
  bool hasDuplicates() const { return isAmbiguous; }
  // These give null for an unknown name.
  Operation *lookup(StringAttr name) const { return symbols.lookup(name); }
  Operation *lookup(StringRef name) const {
    return lookup(StringAttr::get(owner->getContext(), name));
  }
  template <typename OpT, typename Name>
  OpT lookup(Name name) const {
    return dyn_cast_if_present<OpT>(lookup(name));
  }

  /// Appends `symbol` unless it is in the op already. A name that is taken gets
  /// a suffix. Gives the name.
  StringAttr insert(Operation *symbol);
  void erase(Operation *symbol);

  static StringRef getSymbolAttrName() { return "sym_name"; }
  /// Null if the op has none.
  static StringAttr getSymbolName(Operation *symbol);
  /// `from` itself, or the closest op around it that is a symbol table.
  static Operation *getNearestSymbolTable(Operation *from);

  // These search anew on each call. For many, use a `SymbolTableCollection`.
  static Operation *lookupSymbolIn(Operation *table, SymbolRefAttr ref);
  static Operation *lookupNearestSymbolFrom(Operation *from, SymbolRefAttr ref);

private:
  Operation *owner;
  llvm::DenseMap<StringAttr, Operation *> symbols;
  unsigned nextSuffix = 0;
  bool isAmbiguous = false;
};

/// Builds each symbol table once, when a lookup first needs it.
class SymbolTableCollection {
public:
  SymbolTable &getSymbolTable(Operation *op);

  Operation *lookupSymbolIn(Operation *table, SymbolRefAttr ref);
  Operation *lookupNearestSymbolFrom(Operation *from, SymbolRefAttr ref);
  template <typename OpT>
  OpT lookupNearestSymbolFrom(Operation *from, SymbolRefAttr ref) {
    return dyn_cast_if_present<OpT>(lookupNearestSymbolFrom(from, ref));
  }

private:
  llvm::DenseMap<Operation *, std::unique_ptr<SymbolTable>> tables;
};

} // namespace tenon::thin

#endif // TENON_IR_SYMBOLTABLE_H
