// Attributes that any op may carry, and how they survive rewrites. See
// docs/attributes.md.

#ifndef TENON_IR_BASE_DISCARDABLE_TD
#define TENON_IR_BASE_DISCARDABLE_TD

include "tenon/IR/Base/Ops.td"

// Each result is the last value of the iter_arg at the same position.
def HasIterArgs : PlainOpTrait<"HasIterArgs">;

class PositionList<string name> {
  string cppName = name;
}
foreach name = ["Operand", "Result", "IterArg", "Region"] in
  def name # Position : PositionList<name # "s">;

class RewritePolicy<string name> {
  string cppName = name;
}
def KeepOnRewrite : RewritePolicy<"Keep">;
def DropOnRewrite : RewritePolicy<"Drop">;

// It holds a position, or an array of them.
class Follows<PositionList followed> : RewritePolicy<"Follow"> {
  PositionList positions = followed;
}
// It is an array with an element for each position.
class OnePer<PositionList followed> : Follows<followed> {
  let cppName = "OnePer";
}

// An entry of a dialect's `discardableAttrs`. It must be gone once the pass or
// pipeline `belongsTo` has run.
class Discardable<Attr attr, RewritePolicy policy, string belongsTo = "">
    : CArg<attr.storageType> {
  Attr constraint = attr;
  RewritePolicy rewritePolicy = policy;
  string owner = belongsTo;
}

#endif // TENON_IR_BASE_DISCARDABLE_TD
