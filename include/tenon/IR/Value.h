// Values and their uses.

#ifndef TENON_IR_VALUE_H
#define TENON_IR_VALUE_H

#include "tenon/IR/Location.h"

#include "llvm/ADT/PointerIntPair.h"
#include "llvm/ADT/iterator.h"

namespace tenon::thin {

class OpOperand;

namespace detail {

/// One entry of the list of uses that `Target` starts in its `firstUse`.
template <typename Self, typename Target>
class Use {
public:
  Use(const Use &) = delete;
  Use &operator=(const Use &) = delete;
  ~Use() { unlink(); }

  Self *getNextUse() const { return next; }
  void drop() { retarget(nullptr); }

protected:
  /// `tag` is three bits that `Self` keeps here.
  explicit Use(Target *used, unsigned tag = 0) : previous(nullptr, tag) {
    link(used);
  }

  unsigned getTag() const { return previous.getInt(); }
  void retarget(Target *used) {
    unlink();
    link(used);
  }

  /// It comes first, for the sake of `Cursor`.
  Target *target;

private:
  void link(Target *used) {
    target = used;
    if (!used)
      return;
    previous.setPointer(&used->firstUse);
    next = std::exchange(used->firstUse, static_cast<Self *>(this));
    if (next)
      next->previous.setPointer(&next);
  }
  void unlink() {
    if (!target)
      return;
    *previous.getPointer() = next;
    if (next)
      next->previous.setPointer(previous.getPointer());
  }

  Self *next = nullptr;
  llvm::PointerIntPair<Self **, 3> previous;
};

template <typename UseT>
class UseIterator
    : public llvm::iterator_facade_base<UseIterator<UseT>,
                                        std::forward_iterator_tag, UseT> {
public:
  explicit UseIterator(UseT *use = nullptr) : use(use) {}

  UseT &operator*() const { return *use; }
  bool operator==(const UseIterator &other) const { return use == other.use; }
  using llvm::iterator_facade_base<UseIterator, std::forward_iterator_tag,
                                   UseT>::operator++;
  UseIterator &operator++() {
    use = use->getNextUse();
    return *this;
  }

private:
  UseT *use;
};

template <typename UseT>
using UseRange = llvm::iterator_range<UseIterator<UseT>>;

struct ValueImpl {
  ValueImpl(Type type, unsigned index, bool isArgument)
      : type(type), index(index), isArgument(isArgument) {}
  ValueImpl(const ValueImpl &) = delete;
  ValueImpl &operator=(const ValueImpl &) = delete;
  /// Drops the remaining uses, so that IR can be destroyed in any order.
  ~ValueImpl();

  /// It comes first, for the sake of `Cursor`.
  Type type;
  OpOperand *firstUse = nullptr;
  unsigned index : 31;
  unsigned isArgument : 1;
  /// Where the printer keeps the value's number, in place of a hash table.
  unsigned printedId = 0;
};

struct ArgumentImpl : ValueImpl {
  ArgumentImpl(Type type, unsigned index, Block *owner, Location loc)
      : ValueImpl(type, index, /*isArgument=*/true), owner(owner), loc(loc) {}

  Block *owner;
  Location loc;
};

/// Leads from an op's values back to the op. The results lie before it in
/// memory, the first one closest, and the operands after it.
struct alignas(Operation *) Anchor {
  Operation *getOp() { return getBefore<Operation>(distance); }
  template <typename T>
  T *getBefore(size_t words) {
    return reinterpret_cast<T *>(this - words);
  }

  /// How many words before this the op starts. Operands that have outgrown
  /// their op follow a pointer to it and an anchor in which this is zero.
  unsigned distance = 0;
  /// Grows along a block whose order is valid.
  unsigned order = 0;
};

inline Operation *ownerOfResult(ValueImpl *result) {
  return reinterpret_cast<Anchor *>(result + result->index + 1)->getOp();
}

} // namespace detail

class Value : public detail::Handle<Value, detail::ValueImpl> {
public:
  using Handle::Handle;

  Type getType() const { return impl->type; }
  void setType(Type type) { impl->type = type; }
  Context *getContext() const { return getType().getContext(); }
  Location getLoc() const;

  /// Null for a block argument.
  Operation *getDefiningOp() const {
    return impl->isArgument ? nullptr : detail::ownerOfResult(impl);
  }
  template <typename OpT>
  OpT getDefiningOp() const {
    return dyn_cast_if_present<OpT>(getDefiningOp());
  }
  Block *getParentBlock() const;
  Region *getParentRegion() const;

  detail::UseRange<OpOperand> getUses() const {
    return {detail::UseIterator(impl->firstUse),
            detail::UseIterator<OpOperand>()};
  }
  auto getUsers() const;
  // NOLINTNEXTLINE(readability-identifier-naming)
  bool use_empty() const { return !impl->firstUse; }
  bool hasOneUse() const;

  void replaceAllUsesWith(Value other) const;
  void replaceUsesWithIf(Value other,
                         function_ref<bool(OpOperand &)> shouldReplace) const;
  void replaceAllUsesExcept(Value other, Operation *kept) const;
};

/// An operand has no room for a pointer to its op. Its tag says how far to step
/// back in its list, by a power of eight, and is zero in the first.
class OpOperand : public detail::Use<OpOperand, detail::ValueImpl> {
public:
  OpOperand(unsigned number, Value value)
      : Use(value.getImpl(),
            number < 8 ? number != 0
                       : std::min(llvm::Log2_32(number) / 3 + 1, 7U)) {}

  Value get() const { return target; }
  void set(Value value) { retarget(value.getImpl()); }
  void assign(Value value) { set(value); }
  unsigned getOperandNumber() const { return this - getFirst(); }
  Operation *getOwner() const {
    detail::Anchor *anchor = reinterpret_cast<detail::Anchor *>(getFirst()) - 1;
    return anchor->distance ? anchor->getOp()
                            : *anchor->getBefore<Operation *>(1);
  }

private:
  OpOperand *getFirst() const {
    auto *operand = const_cast<OpOperand *>(this);
    while (unsigned tag = operand->getTag())
      operand -= size_t(1) << 3 * (tag - 1);
    return operand;
  }
};

inline auto Value::getUsers() const {
  return llvm::map_range(getUses(),
                         [](OpOperand &use) { return use.getOwner(); });
}

inline bool Value::hasOneUse() const {
  return impl->firstUse && !impl->firstUse->getNextUse();
}

inline detail::ValueImpl::~ValueImpl() {
  while (firstUse)
    firstUse->drop();
}

class OpResult : public Value {
public:
  using Value::Value;
  static bool classof(Value value) { return !value.getImpl()->isArgument; }

  Operation *getOwner() const { return detail::ownerOfResult(impl); }
  unsigned getResultNumber() const { return impl->index; }
};

class BlockArgument : public Value {
public:
  using Value::Value;
  static bool classof(Value value) { return value.getImpl()->isArgument; }

  Block *getOwner() const { return getImpl()->owner; }
  unsigned getArgNumber() const { return impl->index; }
  Location getLoc() const { return getImpl()->loc; }
  void setLoc(Location loc) { getImpl()->loc = loc; }

  detail::ArgumentImpl *getImpl() const {
    return static_cast<detail::ArgumentImpl *>(impl);
  }
};

namespace detail {
template <typename T>
struct TypedValue : Value {
  using Value::Value;
  static bool classof(Value value) { return isa<T>(value.getType()); }

  T getType() const { return cast<T>(Value::getType()); }
};
} // namespace detail

/// A value that is known to have a type of the class `T`.
template <typename T>
using TypedValue =
    std::conditional_t<std::is_same_v<T, Type>, Value, detail::TypedValue<T>>;

/// What an op folds to: a constant, or an existing value.
class OpFoldResult {
public:
  OpFoldResult(std::nullptr_t = nullptr) {}
  OpFoldResult(Attribute attr) : attr(attr) {}
  OpFoldResult(Value value) : value(value) {}

  explicit operator bool() const { return attr || value; }
  bool operator==(OpFoldResult other) const {
    return attr == other.attr && value == other.value;
  }
  bool operator!=(OpFoldResult other) const { return !(*this == other); }

  /// Null if it holds the other kind.
  template <typename T>
  T get() const {
    if constexpr (std::is_same_v<T, Value>)
      return value;
    else
      return attr;
  }

private:
  Attribute attr;
  Value value;
};

} // namespace tenon::thin

template <typename To, typename From>
struct llvm::CastInfo<To, From,
                      std::enable_if_t<std::is_same_v<
                          const From, const tenon::thin::OpFoldResult>>> {
  static bool isPossible(From from) { return static_cast<bool>(doCast(from)); }
  static To doCast(From from) { return from.template get<To>(); }
  static To doCastIfPossible(From from) { return doCast(from); }
  static To castFailed() { return To(); }
};

#endif // TENON_IR_VALUE_H
