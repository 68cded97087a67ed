#include "ArithToSPIRV.h"

#include "Arith.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace tenon::ir;

namespace tenon::gpu {

static constexpr unsigned indexWidth = 32;

Operation *SPIRVBuilder::op(StringRef name, ArrayRef<NamedAttribute> attrs,
                            TypeRange types, ValueRange operands) {
  OperationState state(getLoc(), ("spirv." + name).str());
  state.addAttributes(attrs);
  state.addTypes(types);
  state.addOperands(operands);
  if (name == "module" || name == "func")
    state.addRegion()->emplaceBlock();
  return create(state);
}

Type lowerScalarType(Type type) {
  if (type.isIndex())
    return IntegerType::get(type.getContext(), indexWidth);
  bool exists = type.isSignlessInteger()
                    ? llvm::is_contained({1U, 8U, 16U, 32U, 64U},
                                         type.getIntOrFloatBitWidth())
                    : type.isFloat() && !type.isBF16();
  return exists ? type : Type();
}

static Value lowerConstant(arith::ConstantOp op, SPIRVBuilder &builder) {
  if (!op.getType().isIndex())
    return builder.constant(op.getValue());
  int64_t index = cast<IntegerAttr>(op.getValue()).getInt();
  if (llvm::isInt<indexWidth>(index))
    return builder.constant(builder.getI32IntegerAttr(index));
  op.emitOpError("has the index ")
      << index << ", which does not fit the target's " << indexWidth << " bits";
  return {};
}

/// Extends by the sign, or truncates. SPIR-V's booleans are no integers.
static Value resize(Value value, Type type, SPIRVBuilder &builder) {
  Type from = value.getType();
  auto constant = [&](Type of, int64_t number) {
    return builder.constant(builder.getIntegerAttr(of, number));
  };
  if (from == type)
    return value;
  if (from.isInteger(1))
    return builder.value("Select", type,
                         {value, constant(type, -1), constant(type, 0)});
  if (!type.isInteger(1))
    return builder.value("SConvert", type, value);
  Value one = constant(from, 1);
  return builder.value("IEqual", type,
                       {builder.value("BitwiseAnd", from, {value, one}), one});
}

static Value lowerCmpI(arith::CmpIOp op, ValueRange operands,
                       SPIRVBuilder &builder) {
  // In the order of the predicates.
  static constexpr StringRef names[] = {
      "IEqual",       "INotEqual",         "SLessThan", "SLessThanEqual",
      "SGreaterThan", "SGreaterThanEqual", "ULessThan", "ULessThanEqual",
      "UGreaterThan", "UGreaterThanEqual"};
  auto integers = llvm::map_to_vector(operands, [&](Value operand) {
    return operand.getType().isInteger(1)
               ? resize(operand, builder.getI32Type(), builder)
               : operand;
  });
  return builder.value(names[std::to_underlying(op.getPredicate())],
                       op.getType(), integers);
}

static Value lowerCmpF(arith::CmpFOp op, ValueRange operands,
                       SPIRVBuilder &builder) {
  using arith::CmpFPredicate;
  CmpFPredicate predicate = op.getPredicate();
  Type bit = op.getType();
  if (predicate == CmpFPredicate::AlwaysFalse ||
      predicate == CmpFPredicate::AlwaysTrue)
    return builder.constant(
        builder.getBoolAttr(predicate == CmpFPredicate::AlwaysTrue));
  // `OpOrdered` and `OpUnordered` are not for shaders.
  if (predicate == CmpFPredicate::ORD || predicate == CmpFPredicate::UNO) {
    Value unordered = builder.value("LogicalOr", bit,
                                    {builder.value("IsNan", bit, operands[0]),
                                     builder.value("IsNan", bit, operands[1])});
    return predicate == CmpFPredicate::UNO
               ? unordered
               : builder.value("LogicalNot", bit, unordered);
  }
  StringRef spelling = stringifyEnum(predicate);
  StringRef test = llvm::StringSwitch<StringRef>(spelling.drop_front())
                       .Case("eq", "Equal")
                       .Case("ne", "NotEqual")
                       .Case("lt", "LessThan")
                       .Case("le", "LessThanEqual")
                       .Case("gt", "GreaterThan")
                       .Case("ge", "GreaterThanEqual");
  return builder.value(
      ((spelling.starts_with("o") ? "FOrd" : "FUnord") + test).str(), bit,
      operands);
}

/// The instruction that does just what `op` does; empty if there is none.
static StringRef counterpartOf(Operation *op, bool isBool) {
  return llvm::StringSwitch<StringRef>(op->getName().getStringRef())
      .Case("arith.addi", isBool ? "LogicalNotEqual" : "IAdd")
      .Case("arith.subi", isBool ? "LogicalNotEqual" : "ISub")
      .Case("arith.muli", isBool ? "LogicalAnd" : "IMul")
      .Case("arith.addf", "FAdd")
      .Case("arith.subf", "FSub")
      .Case("arith.mulf", "FMul")
      .Case("arith.divf", "FDiv")
      .Case("arith.negf", "FNegate")
      .Case("arith.select", "Select")
      .Default("");
}

Value lowerArith(Operation *op, Type type, ValueRange operands,
                 SPIRVBuilder &builder) {
  if (auto constant = dyn_cast<arith::ConstantOp>(op))
    return lowerConstant(constant, builder);
  if (auto compare = dyn_cast<arith::CmpIOp>(op))
    return lowerCmpI(compare, operands, builder);
  if (auto compare = dyn_cast<arith::CmpFOp>(op))
    return lowerCmpF(compare, operands, builder);
  if (isa<arith::IndexCastOp>(op))
    return resize(operands.front(), type, builder);
  if (StringRef name = counterpartOf(op, type.isInteger(1)); !name.empty())
    return builder.value(name, type, operands);
  op->emitOpError("has no lowering to SPIR-V");
  return {};
}

} // namespace tenon::gpu
