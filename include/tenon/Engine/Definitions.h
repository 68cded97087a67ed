// What generated op definitions need on any host.

#ifndef TENON_ENGINE_DEFINITIONS_H
#define TENON_ENGINE_DEFINITIONS_H

#include "tenon/Engine/Build.h"
#include "tenon/Engine/Calls.h"
#include "tenon/Engine/Classes.h"
#include "tenon/Engine/Facade.h"
#include "tenon/Engine/ParseState.h"

#include <cstddef>

namespace tenon::TENON_HOST {

/// Adds a side effect. `target` is what it acts on, if anything.
template <typename Effect, typename Resource, typename List, typename... Target>
LLVM_ATTRIBUTE_NOINLINE void addEffect(List &effects, int stage,
                                       bool isFullRegion, Target... target) {
  effects.emplace_back(Effect::get(), target..., stage, isFullRegion,
                       Resource::get());
}

template <typename Effect, typename Resource, typename List>
LLVM_ATTRIBUTE_NOINLINE void addOperandEffects(List &effects, int stage,
                                               bool isFullRegion, Operation *op,
                                               Span span) {
  for (unsigned i = 0; i != span.second; ++i)
    effects.emplace_back(Effect::get(), &op->getOpOperand(span.first + i),
                         stage, isFullRegion, Resource::get());
}

template <typename Effect, typename Resource, typename List>
LLVM_ATTRIBUTE_NOINLINE void addResultEffects(List &effects, int stage,
                                              bool isFullRegion, Operation *op,
                                              Span span) {
  for (unsigned i = 0; i != span.second; ++i)
    effects.emplace_back(Effect::get(), op->getOpResult(span.first + i), stage,
                         isFullRegion, Resource::get());
}

/// Registers an op's `canonicalize` method as a pattern.
void addCanonicalizer(RewritePatternSet &patterns, const OpSchema &schema,
                      LogicalResult (*canonicalize)(Operation *,
                                                    ir::PatternRewriter &));

} // namespace tenon::TENON_HOST

#endif // TENON_ENGINE_DEFINITIONS_H
