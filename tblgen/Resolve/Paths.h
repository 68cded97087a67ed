// Follows the ways in which an op's format can go on from some point.

#ifndef TENON_TBLGEN_RESOLVE_PATHS_H
#define TENON_TBLGEN_RESOLVE_PATHS_H

#include "Resolve/Format.h"

#include "llvm/ADT/DenseMap.h"

namespace tenon::tblgen {

/// A point in a format: `rest` comes next, and then `outer`.
struct Cursor {
  ArrayRef<FormatElement> rest;
  const Cursor *outer = nullptr;
};

/// That `element` has text or, for a group or clause, that it is entered.
Condition presenceOf(const FormatElement &element);

/// Whether an op can give the element no text.
bool canBeEmpty(const FormatElement &element, const OpModel &op);

/// The conditions under which an op's text reaches a point.
class Path {
public:
  /// Gets null at the end of the op.
  using Visitor =
      llvm::function_ref<void(const FormatElement *leaf, const Cursor &after)>;

  ArrayRef<Condition> conditions() const { return stack; }
  bool allows(const Condition &condition) const;

  /// Calls `run` with `condition` added, unless the path rules it out.
  void assuming(const Condition &condition, llvm::function_ref<void()> run);

  /// Calls `visit` with each element whose text can come first after `start`,
  /// while the path holds the conditions for that.
  void forEachNext(const Cursor &start, Visitor visit);

private:
  void push(const Condition &condition);
  void popTo(size_t size);
  bool walk(const Cursor &start, Visitor visit);
  bool passGroup(const FormatElement &group, const Cursor &after,
                 Visitor visit);

  std::vector<Condition> stack;
  /// The positions in `stack` that concern each part.
  llvm::DenseMap<const PartModel *, llvm::SmallVector<size_t, 1>> byPart;
};

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_RESOLVE_PATHS_H
