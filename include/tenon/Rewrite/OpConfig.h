// A setting of a pass that can differ from op to op. See docs/attributes.md.

#ifndef TENON_REWRITE_OPCONFIG_H
#define TENON_REWRITE_OPCONFIG_H

#include "tenon/Rewrite/Pass.h"

namespace tenon::thin {

/// A member of a pass. The value for an op comes from its attribute, or else
/// from the caller's callback, or else from the pass option.
class OpConfig {
public:
  /// Gives null to leave the choice to the option.
  using Callback = std::function<Attribute(Operation *)>;

  /// `attrName` is a declared attribute, whose constraint holds for all three.
  OpConfig(Pass &pass, StringRef optionName, StringRef attrName,
           Callback callback = {})
      : option(pass, optionName), attrName(attrName),
        callback(std::move(callback)) {}

  /// Removes the attribute, and gives the value or null. Fails after reporting
  /// a value that breaks the constraint.
  FailureOr<Attribute> take(Operation *op, bool allowOption = true) const;

private:
  Pass::Option<std::string> option;
  std::string attrName;
  Callback callback;
};

} // namespace tenon::thin

#endif // TENON_REWRITE_OPCONFIG_H
