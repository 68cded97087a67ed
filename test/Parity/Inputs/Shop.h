#ifndef TENON_TEST_PARITY_SHOP_H
#define TENON_TEST_PARITY_SHOP_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/DerivedAttributeOpInterface.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

namespace shop {
struct FloorResource : mlir::SideEffects::Resource::Base<FloorResource> {
  llvm::StringRef getName() final { return "floor"; }
};

struct TrayTypeStorage : mlir::TypeStorage {
  using KeyTy = int;
  explicit TrayTypeStorage(KeyTy key) : slots(key) {}
  bool operator==(KeyTy key) const { return key == slots; }
  static TrayTypeStorage *construct(mlir::TypeStorageAllocator &allocator,
                                    KeyTy key) {
    return new (allocator.allocate<TrayTypeStorage>()) TrayTypeStorage(key);
  }
  int slots;
};

/// An op class with both traits has two `Tag`s, which need two addresses.
struct Tag {};
template <typename OpT>
struct Red : mlir::OpTrait::TraitBase<OpT, Red>, Tag {};
template <typename OpT>
struct Round : mlir::OpTrait::TraitBase<OpT, Round>, Tag {};

inline int32_t lastSerial = 0;

/// Takes a mutable reference, although it only reads.
inline int32_t lotOf(int32_t &lot) { return lot; }
} // namespace shop

#include "ShopDialect.h.inc"
#include "ShopEnums.h.inc"
#include "ShopInterfaces.h.inc"
#include "ShopTypeInterfaces.h.inc"
#include "YardDialect.h.inc"

#define GET_ATTRDEF_CLASSES
#include "ShopAttrs.h.inc"
#define GET_TYPEDEF_CLASSES
#include "ShopTypes.h.inc"
#define GET_OP_CLASSES
#include "ShopOps.h.inc"
#define GET_OP_CLASSES
#include "YardOps.h.inc"

#endif // TENON_TEST_PARITY_SHOP_H
