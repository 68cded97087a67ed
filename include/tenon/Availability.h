// Asks ops, types and attributes what they need, and checks IR against a
// target. Include it before generated headers. See docs/availability.md.

#ifndef TENON_AVAILABILITY_H
#define TENON_AVAILABILITY_H

#include "tenon/Availability/Queries.h"
#include "tenon/Dialect.h"

namespace tenon::TENON_HOST {

/// Tells the passes about the targets of a dialect. See `TargetInterfaceOf`.
class TargetInterface : public ir::DialectInterface::Base<TargetInterface> {
public:
  TargetInterface(ir::Dialect *dialect) : Base(dialect) {}

  virtual const availability::Vocabulary &getVocabulary() const = 0;
  /// Gives nothing if `attr` is not the dialect's target attribute.
  virtual std::optional<availability::TargetEnv>
  getTargetEnv(Attribute attr) const = 0;
  virtual Attribute getAttr(const availability::TargetEnv &env) const = 0;
  /// What the dialect's ops need to use `type`, by its `typeRules`.
  virtual availability::Requirement getTypeRequirement(Type type) const = 0;
  /// Whether `op` gets a deduced target of its own.
  virtual bool isTargetScope(Operation *op) const = 0;
};

template <typename TargetEnvAttrT>
availability::TargetEnv toTargetEnv(TargetEnvAttrT attr) {
  using availability::Kind;
  const availability::Vocabulary &vocabulary = TargetEnvAttrT::getVocabulary();
  SmallVector<availability::Feature> features;
  for (auto each : attr.getCapabilities())
    features.push_back(vocabulary.getFeature(Kind::Capability, each));
  for (auto each : attr.getExtensions())
    features.push_back(vocabulary.getFeature(Kind::Extension, each));
  return {vocabulary,
          vocabulary.getFeature(Kind::MinVersion, attr.getVersion()).index,
          features};
}

/// What a dialect passes to `addInterfaces`. Each op of the classes `ScopeOps`
/// gets a deduced target of its own.
template <typename TargetEnvAttrT, typename... ScopeOps>
class TargetInterfaceOf final : public TargetInterface {
public:
  using TargetInterface::TargetInterface;

  const availability::Vocabulary &getVocabulary() const override {
    return TargetEnvAttrT::getVocabulary();
  }
  std::optional<availability::TargetEnv>
  getTargetEnv(Attribute attr) const override {
    if (auto target = llvm::dyn_cast<TargetEnvAttrT>(attr))
      return toTargetEnv(target);
    return std::nullopt;
  }
  Attribute getAttr(const availability::TargetEnv &env) const override {
    using availability::Kind;
    using Version = decltype(TargetEnvAttrT().getVersion());
    using Capability =
        typename decltype(TargetEnvAttrT().getCapabilities())::value_type;
    using Extension =
        typename decltype(TargetEnvAttrT().getExtensions())::value_type;
    return TargetEnvAttrT::get(
        getContext(),
        getVocabulary().template getValue<Version>(env.getVersion()),
        listedAs<Capability>(env, Kind::Capability),
        listedAs<Extension>(env, Kind::Extension));
  }
  availability::Requirement getTypeRequirement(Type type) const override {
    return TargetEnvAttrT::getTypeRequirement(type);
  }
  bool isTargetScope([[maybe_unused]] Operation *op) const override {
    return (llvm::isa<ScopeOps>(op) || ...);
  }

private:
  template <typename EnumT>
  static SmallVector<EnumT> listedAs(const availability::TargetEnv &env,
                                     availability::Kind kind) {
    SmallVector<EnumT> values;
    for (availability::Feature each : env.getListed())
      if (each.kind == kind)
        values.push_back(env.getVocabulary().getValue<EnumT>(each));
    return values;
  }
};

/// Such as `dsp.target_env`.
std::string getTargetEnvAttrName(const availability::Vocabulary &vocabulary);

/// The target attribute of `from`, or of the closest op around it that has one.
/// Null if none has.
Attribute lookupTargetEnv(Operation *from,
                          const availability::Vocabulary &vocabulary);
template <typename TargetEnvAttrT>
TargetEnvAttrT lookupTargetEnv(Operation *from) {
  return llvm::dyn_cast_if_present<TargetEnvAttrT>(
      lookupTargetEnv(from, TargetEnvAttrT::getVocabulary()));
}

/// Reports each op, attribute and type in `root` that needs more than the
/// closest target has.
LogicalResult checkTargetEnv(Operation *root);

/// Sets a smallest target on `root`, on each op that has one already, and on
/// each scope op of a dialect. A target that is there, or around, is the limit.
/// After a failure nothing has changed.
LogicalResult deduceTargetEnv(Operation *root);

/// Registers those two as `check-target-env` and `deduce-target-env`.
void registerTargetEnvPasses();

} // namespace tenon::TENON_HOST

#endif // TENON_AVAILABILITY_H
