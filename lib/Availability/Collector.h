// Finds every clause that some IR needs, and the target that it falls under.

#ifndef TENON_LIB_AVAILABILITY_COLLECTOR_H
#define TENON_LIB_AVAILABILITY_COLLECTOR_H

#include "tenon/Availability.h"

#include "llvm/ADT/DenseSet.h"

#include <array>
#include <deque>
#include <map>

namespace tenon::TENON_HOST {

using ir::Dialect;

/// An op that holds, or is to hold, the target of one dialect.
struct TargetScope {
  Operation *op;
  const TargetInterface *dialect;
  const availability::Vocabulary *vocabulary;
  /// The closest target, if any, and the op that has it.
  std::optional<availability::TargetEnv> env = {};
  Operation *envOwner = nullptr;
  /// Whether an op of the dialect, or a clause, lies in it and in no inner
  /// scope.
  bool isUsed = false;
};

/// What asks for a clause: an op, one of its types or one of its attributes.
struct Need {
  /// Such as "needs capability Wide for type 'i64'".
  std::string describe() const;

  availability::Clause clause;
  Operation *op;
  Type type;
  StringRef attrName;
};

class Collector {
public:
  virtual ~Collector() = default;

protected:
  /// Each type and attribute is visited once in a scope, for its first user.
  void collect(Operation *root);

  /// Not called for what the target has, unless `wantsAll`.
  virtual void found(TargetScope &scope, const Need &need) = 0;

  bool wantsAll = false;
  bool hasFailed = false;
  std::deque<TargetScope> scopes;

private:
  /// What has been seen of one dialect's ops, in the current scopes.
  struct Seen {
    /// A cheaper test than `parts`, for the few types that most ops use. It
    /// remembers `part`, so the caller must then visit it.
    bool isRecent(const void *part) {
      unsigned hash = llvm::DenseMapInfo<const void *>::getHashValue(part);
      return std::exchange(recent[hash % recent.size()], part) == part;
    }

    const TargetInterface *dialect = nullptr;
    llvm::DenseSet<const void *> parts;
    std::array<const void *, 64> recent = {};
  };

  void visit(Operation *op);
  void visitOwn(Operation *op);
  void visitType(Type type, const Need &user);
  void visitAttr(Attribute attr, const Need &user);
  void visitNeeds(const availability::Requirement &requirement,
                  const Need &user);
  template <typename InterfaceT, typename Family>
  void visitInterface(Family part, const Need &user);

  void openScopes(Operation *op);
  TargetScope &addScope(Operation *op, const TargetInterface &dialect);
  TargetScope *findScope(const availability::Vocabulary &vocabulary,
                         Operation *user);
  void switchDialect(Operation *op);

  Operation *root = nullptr;
  /// The scopes around the current op, innermost last.
  SmallVector<TargetScope *> open;
  /// Those of `root` that no attribute has opened.
  SmallVector<TargetScope *> outermost;
  std::map<Dialect *, Seen> seenByDialect;
  Dialect *currentDialect = nullptr;
  Seen *seen = nullptr;
};

} // namespace tenon::TENON_HOST

#endif // TENON_LIB_AVAILABILITY_COLLECTOR_H
