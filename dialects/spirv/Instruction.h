// What an op or a type encodes itself into.

#ifndef TENON_DIALECTS_SPIRV_INSTRUCTION_H
#define TENON_DIALECTS_SPIRV_INSTRUCTION_H

#include "SPIRVTypes.h"

namespace tenon::spirv {

class Serializer;

/// The parts of a binary, in their order.
enum class Section : uint8_t {
  Capabilities,
  Extensions,
  Imports,
  MemoryModel,
  EntryPoints,
  Modes,
  Sources,
  Names,
  Processes,
  Annotations,
  Globals,
  Code
};

/// The discardable attribute that decorates the result of any op.
inline constexpr llvm::StringLiteral decorationsAttrName = "spirv.decorations";

/// One instruction that is being put together. Whatever it refers to is given
/// an id, and types and constants are written on the way.
class Instruction {
public:
  explicit Instruction(Serializer &serializer) : serializer(serializer) {}

  /// One that is never started is not written.
  Instruction &start(Opcode opcode, Section section);
  /// Also leaves room for the id, which an equal type may have already.
  void startType(Opcode opcode);

  Instruction &add(uint32_t word);
  Instruction &add(llvm::ArrayRef<int32_t> literals);
  Instruction &add(llvm::StringRef text);
  /// Adds nothing for a null value.
  Instruction &add(ir::Value value);
  Instruction &add(ir::ValueRange values);
  Instruction &add(ir::Type type);
  Instruction &add(ir::Block *block);
  Instruction &add(Scope scope) {
    return addConstant(std::to_underlying(scope));
  }
  Instruction &add(MemorySemantics semantics) {
    return addConstant(std::to_underlying(semantics));
  }
  template <typename EnumT>
    requires std::is_enum_v<EnumT>
  Instruction &add(EnumT value) {
    return add(std::to_underlying(value));
  }
  template <typename T>
  Instruction &add(std::optional<T> value) {
    return value ? add(*value) : *this;
  }

  /// Moves the first `count` of `values` into the instruction.
  void take(ir::ValueRange &values, unsigned count);
  /// The type, unless it is `!spirv.id`, and the id.
  Instruction &addResult(ir::Value result);
  /// The id of the symbol, as the result.
  Instruction &addResult(ir::Type type, llvm::StringRef symbol);
  /// The block whose `spirv.Label` takes `label`.
  Instruction &addLabel(ir::Value label);
  /// The id of an `i32` constant.
  Instruction &addConstant(uint32_t value);
  /// The id of a symbol, or of a constant that holds a scalar.
  Instruction &addId(ir::Attribute symbolOrScalar);
  /// The bits of a scalar, or for a boolean nothing.
  Instruction &addLiteral(ir::TypedAttr scalar);
  /// An id for a result that no value stands for.
  Instruction &addNewResult();

  /// Decorates the result, or one member of it. `list` may be null.
  void decorate(ir::ArrayAttr list,
                std::optional<uint32_t> member = std::nullopt);

private:
  Serializer &serializer;
  Section section = Section::Code;
  /// The first is the opcode.
  llvm::SmallVector<uint32_t> words;
  uint32_t resultId = 0;
  llvm::SmallVector<std::pair<DecorateAttr, std::optional<uint32_t>>, 0>
      decorations;

  friend class Serializer;
};

// Generated verifiers call these.

template <typename MaskT>
unsigned hasBit(MaskT mask, uint32_t bit) {
  return (std::to_underlying(mask) & bit) != 0;
}
template <typename MaskT>
unsigned hasBit(std::optional<MaskT> mask, uint32_t bit) {
  return mask && hasBit(*mask, bit);
}

llvm::LogicalResult verifyMaskParameter(ir::Operation *op, llvm::StringRef bit,
                                        bool isSet, llvm::StringRef name,
                                        ir::Attribute parameter);
llvm::LogicalResult verifyMaskIds(ir::Operation *op, ir::ValueRange ids,
                                  unsigned expected);

} // namespace tenon::spirv

#endif // TENON_DIALECTS_SPIRV_INSTRUCTION_H
