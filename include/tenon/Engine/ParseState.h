// The typed arguments of a `custom<>` directive that is being parsed.

#ifndef TENON_ENGINE_PARSESTATE_H
#define TENON_ENGINE_PARSESTATE_H

#include "tenon/Engine/Format.h"

namespace tenon::TENON_HOST {

class ParsedOp;

/// Lives for one directive. Every file of op definitions parses this class, so
/// it leaves its containers to the library.
class ParseState {
public:
  using Operand = OpAsmParser::UnresolvedOperand;

  explicit ParseState(ParsedOp &op);
  /// Takes in what the directive wrote to optional and nested arguments.
  ~ParseState();
  ParseState(const ParseState &) = delete;
  ParseState &operator=(const ParseState &) = delete;

  /// The op's `Properties`.
  void *properties();

  // Each takes the index of a group. For types, results follow operands.
  Operand &operand(unsigned index);
  std::optional<Operand> &optionalOperand(unsigned index);
  SmallVector<Operand, 4> &operands(unsigned index);
  SmallVector<SmallVector<Operand>> &nestedOperands(unsigned index);
  Type &type(unsigned index);
  Type &optionalType(unsigned index);
  SmallVector<Type, 1> &types(unsigned index);
  SmallVector<SmallVector<Type>> &nestedTypes(unsigned index);
  Region &region(unsigned index);
  SmallVector<std::unique_ptr<Region>, 2> &regions();
  Block *&successor(unsigned index);
  SmallVector<Block *, 2> &successors();

  OpAsmParser &parser;
  OperationState &result;

private:
  struct View;
  View &viewOf(unsigned index);

  ParsedOp &op;
  /// Null, or one for each group. A `unique_ptr` would slow down each includer.
  View *views = nullptr;
};

/// A directive that starts a group may return any kind of optional.
template <typename T>
OptionalParseResult optionalResult(const T &result) {
  if (!result.has_value())
    return std::nullopt;
  return failure(failed(*result));
}

} // namespace tenon::TENON_HOST

#endif // TENON_ENGINE_PARSESTATE_H
