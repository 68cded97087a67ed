// Discardable attributes that a dialect declares. See docs/attributes.md.

#ifndef TENON_IR_DECLAREDATTRS_H
#define TENON_IR_DECLAREDATTRS_H

#include "tenon/IR/OpDefinition.h"

namespace tenon::thin {

namespace OpTrait {
/// Each result is the last value of the iter_arg at the same position.
struct HasIterArgs {};
} // namespace OpTrait

/// The lists of an op whose positions an attribute can name.
enum class PositionList : uint8_t { Operands, Results, IterArgs, Regions };

size_t countPositions(Operation *op, PositionList list);

/// What happens to an attribute when its op is rebuilt.
enum class AttrPolicy : uint8_t {
  Keep,
  Drop,
  /// It holds a position, or an array of them.
  Follow,
  /// It is an array with an element for each position.
  OnePer
};

struct AttrDeclaration {
  /// Reports an error at `op` unless it may carry `value` under this name.
  LogicalResult verify(Operation *op, Attribute value) const;

  StringRef name;
  bool (*accepts)(Attribute);
  StringRef summary;
  /// The pass or pipeline that it must not outlive, if any.
  StringRef owner;
  AttrPolicy policy;
  PositionList list = PositionList::Operands;
};

/// A generated dialect adds this, if its `.td` declares attributes.
class DeclaredAttrs : public DialectInterface::Base<DeclaredAttrs> {
public:
  DeclaredAttrs(Dialect *dialect) : Base(dialect) {}

  static void addTo(Dialect &dialect, ArrayRef<AttrDeclaration> declarations);

  std::vector<AttrDeclaration> declarations;
};

/// Null unless a loaded dialect declares it.
const AttrDeclaration *lookupDeclaration(StringRef name, Context *context);

/// Checks `attr` of `op`, if the dialect that it names declares attributes.
LogicalResult verifyDeclaredAttr(Operation *op, NamedAttribute attr);

/// Reports each attribute in `root` that belongs to the pass or pipeline.
LogicalResult reportOutlivingAttrs(Operation *root, StringRef owner);

} // namespace tenon::thin

#endif // TENON_IR_DECLAREDATTRS_H
