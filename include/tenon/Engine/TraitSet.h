// What a host keeps, and calls, for each registered op class.

#ifndef TENON_ENGINE_TRAITSET_H
#define TENON_ENGINE_TRAITSET_H

#include "tenon/Engine/Traits.h"

#include <atomic>

namespace tenon::TENON_HOST {

void attachInterfaces(const OpSchema &schema, OwnTraitList ownTraits,
                      InterfaceMap &interfaces);

/// Enters a model in `map`, unless its interface has one. Returns the memory in
/// which it is yet to be made, if any. The host defines this.
void *placeModel(InterfaceMap &map, const ModelInfo &model);

/// Describes a model that is the same for all ops.
template <typename Interface, const typename Interface::Concept &Model>
inline constexpr ModelInfo constantModel = {Interface::getInterfaceID,
                                            sizeof(Model), nullptr, &Model};

/// The traits of an op class, sorted by what they do.
class TraitSet {
public:
  TraitSet() = default;
  TraitSet(const OpSchema &schema, OwnTraitList ownTraits);

  ArrayRef<TypeID> getIds() const { return ids; }

  // These run the op's own methods too.
  LogicalResult verify(Operation *op) const { return runAll(verifiers, op); }
  LogicalResult verifyRegions(Operation *op) const {
    return runAll(regionVerifiers, op);
  }
  LogicalResult fold(const OpSchema &schema, Operation *op,
                     ArrayRef<Attribute> operands,
                     SmallVectorImpl<OpFoldResult> &results) const;

private:
  struct Check {
    VerifyFn verify;
    /// If there is one, it accepts most valid ops faster than `verify` would.
    bool (*shortcut)(Operation *) = nullptr;
  };

  static LogicalResult runAll(ArrayRef<Check> checks, Operation *op) {
    for (const Check &check : checks)
      if (!(check.shortcut && check.shortcut(op)) && failed(check.verify(op)))
        return failure();
    return success();
  }

  SmallVector<TypeID, 16> ids;
  SmallVector<Check, 10> verifiers;
  SmallVector<Check, 2> regionVerifiers;
  SmallVector<FoldFn, 2> folders;
};

/// The schema of a registered op. The host defines this.
const OpSchema &schemaOf(OperationName name);

/// Does what `Operation::create` does, as directly as the host allows.
Operation *createOperation(const OpSchema &schema, OperationState &state);

// The life of `Properties`. These do nothing for an op without any.

/// Constructs and destroys those of one op class in one context.
class PropertiesMaker {
public:
  PropertiesMaker() = default;
  explicit PropertiesMaker(const OpSchema &schema);

  /// Copies `source`, unless it is null, and fills in defaults.
  void init(OperationName name, void *properties, const void *source) const {
    if (cls)
      cls->construct(properties, source);
    if (hasDefaults)
      addDefaults(name, properties);
  }
  void addDefaults(OperationName name, void *properties) const;
  void destroy(void *properties) const {
    if (cls && cls->destroy)
      cls->destroy(properties);
  }

private:
  const OpSchema *schema = nullptr;
  const PropertiesClass *cls = nullptr;
  bool hasDefaults = false;
  /// The fixed default of each attribute slot, once it has been made. Null if
  /// no slot gets a default.
  std::unique_ptr<std::atomic<const void *>[]> known;
};

void copyProperties(const OpSchema &schema, void *properties,
                    const void *source);
bool equalProperties(const OpSchema &schema, const void *lhs, const void *rhs);

} // namespace tenon::TENON_HOST

#endif // TENON_ENGINE_TRAITSET_H
