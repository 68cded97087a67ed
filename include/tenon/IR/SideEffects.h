// What ops do to memory.

#ifndef TENON_IR_SIDEEFFECTS_H
#define TENON_IR_SIDEEFFECTS_H

#include "tenon/IR/OpDefinition.h"

namespace tenon::thin {

namespace SideEffects {

/// What an effect acts on. Derive from `Resource::Base<Self>`.
class Resource {
public:
  template <typename Self>
  struct Base;

  virtual ~Resource() = default;
  virtual StringRef getName() = 0;
};

template <typename Self>
struct Resource::Base : Resource {
  static Self *get() {
    static Self instance;
    return &instance;
  }
};

struct DefaultResource : Resource::Base<DefaultResource> {
  StringRef getName() final { return "<Default>"; }
};

template <typename EffectT>
class EffectInstance {
public:
  EffectInstance(EffectT *effect, Resource *resource = DefaultResource::get())
      : effect(effect), resource(resource) {}
  /// `target` is an `OpOperand *`, a value or a symbol reference.
  template <typename Target>
  EffectInstance(EffectT *effect, Target target,
                 Resource *resource = DefaultResource::get())
      : EffectInstance(effect, resource) {
    if constexpr (std::is_pointer_v<Target>)
      value = target->get();
    else if constexpr (std::is_base_of_v<Value, Target>)
      value = target;
    else
      symbol = target;
  }
  // Generated code passes a stage and an extent, which only MLIR keeps.
  EffectInstance(EffectT *effect, int, bool, Resource *resource)
      : EffectInstance(effect, resource) {}
  template <typename Target>
  EffectInstance(EffectT *effect, Target target, int, bool, Resource *resource)
      : EffectInstance(effect, target, resource) {}

  EffectT *getEffect() const { return effect; }
  Resource *getResource() const { return resource; }
  /// Null if it acts on no one value.
  Value getValue() const { return value; }
  SymbolRefAttr getSymbolRef() const { return symbol; }

private:
  EffectT *effect;
  Resource *resource;
  Value value;
  SymbolRefAttr symbol;
};

} // namespace SideEffects

namespace MemoryEffects {

struct Effect {};

template <int Id>
struct EffectOfKind : Effect {
  static Effect *get() {
    static EffectOfKind instance;
    return &instance;
  }
  static bool classof(const Effect *effect) { return effect == get(); }
};

using Allocate = EffectOfKind<0>;
using Free = EffectOfKind<1>;
using Read = EffectOfKind<2>;
using Write = EffectOfKind<3>;
using EffectInstance = SideEffects::EffectInstance<Effect>;

} // namespace MemoryEffects

/// The effects of an op, with those of every block in it if it has
/// `RecursiveMemoryEffects`. Gives nothing if any are unknown.
std::optional<SmallVector<MemoryEffects::EffectInstance>>
getEffectsRecursively(Operation *op);

bool isMemoryEffectFree(Operation *op);
/// Whether it has no effects, and may run where it otherwise would not.
bool isPure(Operation *op);
/// Whether the op may be erased once its results are unused.
bool wouldOpBeTriviallyDead(Operation *op);
inline bool isOpTriviallyDead(Operation *op) {
  return op->use_empty() && wouldOpBeTriviallyDead(op);
}

} // namespace tenon::thin

#endif // TENON_IR_SIDEEFFECTS_H
