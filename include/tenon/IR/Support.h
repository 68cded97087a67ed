// The names that every header of the thin IR needs.

#ifndef TENON_IR_SUPPORT_H
#define TENON_IR_SUPPORT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMapInfo.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/Casting.h"
#include "llvm/Support/LogicalResult.h"
#include "llvm/Support/SMLoc.h"
#include "llvm/Support/raw_ostream.h"

#include <optional>

namespace tenon::thin {

// NOLINTBEGIN(misc-unused-using-decls)
using llvm::ArrayRef;
using llvm::cast;
using llvm::cast_if_present;
using llvm::dyn_cast;
using llvm::dyn_cast_if_present;
using llvm::dyn_cast_or_null;
using llvm::failed;
using llvm::failure;
using llvm::FailureOr;
using llvm::function_ref;
using llvm::isa;
using llvm::isa_and_nonnull;
using llvm::LogicalResult;
using llvm::MutableArrayRef;
using llvm::ParseResult;
using llvm::raw_ostream;
using llvm::SmallVector;
using llvm::SmallVectorImpl;
using llvm::SMLoc;
using llvm::StringLiteral;
using llvm::StringRef;
using llvm::succeeded;
using llvm::success;
using llvm::Twine;
// NOLINTEND(misc-unused-using-decls)

class AsmParser;
class AsmPrinter;
class Block;
class Builder;
class Context;
class Dialect;
class DialectAsmParser;
class DialectAsmPrinter;
class ImplicitLocOpBuilder;
class InFlightDiagnostic;
class OpAsmParser;
class OpAsmPrinter;
class OpBuilder;
class Operation;
class PatternRewriter;
class Region;
class RewritePatternSet;
class StringAttr;

using MLIRContext = Context;

/// The outcome of parsing something that the text may lack.
class OptionalParseResult {
public:
  OptionalParseResult() = default;
  OptionalParseResult(std::nullopt_t) {}
  OptionalParseResult(LogicalResult result) : result(result) {}
  OptionalParseResult(const InFlightDiagnostic &) : result(failure()) {}

  // NOLINTNEXTLINE(readability-identifier-naming)
  bool has_value() const { return result.has_value(); }
  ParseResult value() const { return *result; }
  ParseResult operator*() const { return *result; }

private:
  std::optional<ParseResult> result;
};

namespace detail {

template <typename T>
using IteratorOf = decltype(std::declval<const T &>().begin());

/// Whether `T` prints as a list of its elements.
template <typename T>
inline constexpr bool isList = llvm::is_detected<IteratorOf, T>::value &&
                               !std::is_convertible_v<T, StringRef>;

/// The base of each class that is only a pointer to its data. `llvm::cast` and
/// `DenseMap` work on all of them.
template <typename Family, typename Data>
class Handle {
public:
  using HandleFamily = Family;

  constexpr Handle(const Data *impl = nullptr)
      : impl(const_cast<Data *>(impl)) {}

  explicit operator bool() const { return impl; }
  bool operator==(const Handle &other) const { return impl == other.impl; }
  bool operator!=(const Handle &other) const { return impl != other.impl; }

  Data *getImpl() const { return impl; }
  const void *getAsOpaquePointer() const { return impl; }
  static Family getFromOpaquePointer(const void *pointer) {
    return Family(static_cast<const Data *>(pointer));
  }
  // NOLINTNEXTLINE(readability-identifier-naming)
  friend llvm::hash_code hash_value(const Handle &handle) {
    return llvm::DenseMapInfo<const void *>::getHashValue(handle.impl);
  }

protected:
  Data *impl;
};

} // namespace detail

} // namespace tenon::thin

namespace llvm {

template <typename To, typename From>
struct CastInfo<To, From, std::void_t<typename From::HandleFamily>>
    : DefaultDoCastIfPossible<To, From, CastInfo<To, From>> {
  using Family = typename From::HandleFamily;

  static bool isPossible(Family from) {
    if constexpr (std::is_base_of_v<To, From>)
      return true;
    else
      return To::classof(from);
  }
  static To doCast(Family from) { return To(from.getImpl()); }
  static To castFailed() { return To(); }
};

template <typename T>
struct DenseMapInfo<T, std::void_t<typename T::HandleFamily>> {
  using Pointer = decltype(std::declval<typename T::HandleFamily>().getImpl());
  using Info = DenseMapInfo<void *>;

  static T getEmptyKey() {
    return T(static_cast<Pointer>(Info::getEmptyKey()));
  }
  static T getTombstoneKey() {
    return T(static_cast<Pointer>(Info::getTombstoneKey()));
  }
  static unsigned getHashValue(T key) {
    return Info::getHashValue(key.getAsOpaquePointer());
  }
  static bool isEqual(T lhs, T rhs) { return lhs == rhs; }
};

} // namespace llvm

#endif // TENON_IR_SUPPORT_H
