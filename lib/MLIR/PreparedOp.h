// What a context works out about an op class on its first use.

#ifndef TENON_LIB_MLIR_PREPAREDOP_H
#define TENON_LIB_MLIR_PREPAREDOP_H

#include "tenon/Engine/Fields.h"
#include "tenon/Engine/TraitSet.h"
#include "tenon/Hashing.h"
#include "tenon/MLIR/SchemaModel.h"

#include <bitset>

namespace tenon::mlirhost {

class PreparedOp {
public:
  explicit PreparedOp(OpWithTraits op)
      : schema(*op.schema), cls(schema.layout.propertiesClass),
        traits(schema, op.ownTraits), properties(schema) {
    for (TypeID id : traits.getIds())
      filter.set(hash(id));
    const OpLayout &layout = schema.layout;
    if (layout.attrs.size() == 1 && layout.properties.empty() &&
        !hasSizes(layout.operands) && !hasSizes(layout.results))
      soleAttr = &layout.attrs.front();
  }

  /// The name must be that of a generated op.
  static const PreparedOp &of(OperationName name) {
    auto *impl = static_cast<OperationName::Impl *>(name.getAsOpaquePointer());
    return static_cast<SchemaModel *>(impl)->prepared();
  }

  bool hasTrait(TypeID id) const {
    return filter[hash(id)] && llvm::is_contained(traits.getIds(), id);
  }

  const OpSchema &schema;
  const PropertiesClass *cls;
  /// Null unless `Properties` is one attribute, as it often is.
  const AttrSlot *soleAttr = nullptr;
  TraitSet traits;
  PropertiesMaker properties;

private:
  static uint8_t hash(TypeID id) { return hashToByte(id.getAsOpaquePointer()); }

  /// A bit for the hash of each ID. Most queries are for a trait that the op
  /// lacks, and end here.
  std::bitset<256> filter;
};

/// Takes the constant models out of `map`, whose destructor would free them.
void withdrawModels(InterfaceMap &map, const OpSchema &schema);

using ModelState = llvm::PointerUnion<const PreparedOp *, const OpSchema *,
                                      const OpWithTraits *>;

inline const PreparedOp &SchemaModel::prepared() {
  auto now = ModelState::getFromOpaqueValue(loadState());
  return llvm::isa<const PreparedOp *>(now)
             ? *llvm::cast<const PreparedOp *>(now)
             : prepare();
}

} // namespace tenon::mlirhost

#endif // TENON_LIB_MLIR_PREPAREDOP_H
