// What the engine's own files share.

#ifndef TENON_LIB_ENGINE_INTERNAL_H
#define TENON_LIB_ENGINE_INTERNAL_H

#include "tenon/Engine/Fields.h"

namespace tenon::TENON_HOST {

/// Ends `diag` with the complaint that an attribute breaks its constraint.
LogicalResult reportBadAttr(InFlightDiagnostic diag, const AttrSlot &slot);

/// Appends the types that `rule` gives, and returns whether they are a list.
inline bool applyTypeRule(const TypeRule &rule, const TypeRuleInput &input,
                          SmallVectorImpl<Type> &types) {
  if (rule.transform)
    return rule.transform(input, types);
  if (rule.make) {
    types.push_back(rule.make(input.context));
    return false;
  }
  types.append(input.types.begin(), input.types.end());
  return true;
}

/// Appends the inferred result types to `state`.
LogicalResult inferResultTypes(const OpSchema &schema, OperationState &state);

/// Whether the results of a registered op have the types that
/// `OpLayout::inferredResults` gives. It may say no when in doubt.
bool hasDeclaredTypes(Operation *op);

/// Whether parsing the op's format tells the size of each group in `list`.
bool derivesSizes(const OpSchema &schema, const ValueList &list);

// The host's parser cannot back up, so these look at the text itself.

/// Whether the text at `loc` starts with these space-separated tokens. A token
/// such as `%` matches any name with that sigil.
bool textStartsWith(SMLoc loc, StringRef tokens);

/// Whether the text at `loc` is the first on its line and looks like an op.
bool textStartsOp(SMLoc loc);

} // namespace tenon::TENON_HOST

#endif // TENON_LIB_ENGINE_INTERNAL_H
