// The operands of an instruction, and the encodings that are written by hand.

#include "Parameters.h"
#include "Serializer.h"

using namespace tenon::ir;

namespace tenon::spirv {

//===----------------------------------------------------------------------===//
// Instruction
//===----------------------------------------------------------------------===//

Instruction &Instruction::start(Opcode opcode, Section where) {
  section = where;
  return add(opcode);
}

void Instruction::startType(Opcode opcode) {
  start(opcode, Section::Globals).add(0U);
}

Instruction &Instruction::add(uint32_t word) {
  words.push_back(word);
  return *this;
}

Instruction &Instruction::add(ArrayRef<int32_t> literals) {
  llvm::append_range(words, literals);
  return *this;
}

Instruction &Instruction::add(StringRef text) {
  if (text.contains('\0'))
    serializer.error()
        << "has a string with a null character, which SPIR-V cannot hold";
  size_t first = words.size();
  words.append(text.size() / 4 + 1, 0);
  for (auto [index, byte] : llvm::enumerate(text.bytes()))
    words[first + index / 4] |= static_cast<uint32_t>(byte) << (index % 4 * 8);
  return *this;
}

Instruction &Instruction::add(Value value) {
  return value ? add(serializer.idOf(value)) : *this;
}
Instruction &Instruction::add(Type type) { return add(serializer.idOf(type)); }
Instruction &Instruction::add(Block *block) {
  return add(serializer.idOf(block));
}
Instruction &Instruction::addNewResult() {
  return add(resultId = serializer.newId());
}

Instruction &Instruction::add(ValueRange values) {
  for (Value value : values)
    add(value);
  return *this;
}

void Instruction::take(ValueRange &values, unsigned count) {
  add(values.take_front(count));
  values = values.drop_front(count);
}

Instruction &Instruction::addResult(Value result) {
  if (!isa<IdType>(result.getType()))
    add(result.getType());
  return add(resultId = serializer.idOf(result));
}

Instruction &Instruction::addResult(Type type, StringRef symbol) {
  return add(type).add(resultId = serializer.idOfSymbol(symbol));
}

Instruction &Instruction::addLabel(Value label) {
  if (label.hasOneUse() && isa<LabelOp>(*label.getUsers().begin()))
    return add((*label.getUsers().begin())->getBlock());
  serializer.error()
      << "needs one 'spirv.Label' for each result, and no other use";
  return *this;
}

Instruction &Instruction::addConstant(uint32_t value) {
  return addId(IntegerAttr::get(
      IntegerType::get(serializer.module.getContext(), 32), APInt(32, value)));
}

Instruction &Instruction::addId(Attribute symbolOrScalar) {
  auto symbol = dyn_cast<FlatSymbolRefAttr>(symbolOrScalar);
  return add(symbol ? serializer.idOfSymbol(symbol.getValue())
                    : serializer.idOfScalar(cast<TypedAttr>(symbolOrScalar)));
}

Instruction &Instruction::addLiteral(TypedAttr scalar) {
  if (isa<BoolAttr>(scalar))
    return *this;
  auto real = dyn_cast<FloatAttr>(scalar);
  APInt bits = real ? real.getValue().bitcastToAPInt()
                    : cast<IntegerAttr>(scalar).getValue();
  APInt wide = scalar.getType().isSignedInteger() ? bits.sextOrTrunc(64)
                                                  : bits.zextOrTrunc(64);
  add(llvm::Lo_32(wide.getZExtValue()));
  return bits.getBitWidth() > 32 ? add(llvm::Hi_32(wide.getZExtValue()))
                                 : *this;
}

void Instruction::decorate(ArrayAttr list, std::optional<uint32_t> member) {
  if (list)
    for (DecorateAttr each : list.getAsRange<DecorateAttr>())
      decorations.emplace_back(each, member);
}

//===----------------------------------------------------------------------===//
// Types
//===----------------------------------------------------------------------===//

void PointerType::encode(Instruction &out) const {
  out.startType(Opcode::OpTypePointer);
  out.add(getStorageClass()).add(getPointeeType());
}

void StructType::encode(Instruction &out) const {
  out.startType(Opcode::OpTypeStruct);
  out.decorate(getDecorations());
  for (auto [index, type, decorations] :
       llvm::enumerate(getElementTypes(), getMemberDecorations()))
    out.add(type).decorate(decorations, index);
}

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

// The serializer writes each constant where it is first used, and a label for
// each block.
void ConstantOp::encode(Instruction &) {}
void LabelOp::encode(Instruction &) {}

void EntryPointOp::encode(Instruction &out) {
  out.start(Opcode::OpEntryPoint, Section::EntryPoints)
      .add(getExecutionModel())
      .addId(getFnAttr())
      .add(getFn());
  if (getInterfaceAttr())
    for (Attribute variable : getInterfaceAttr())
      out.addId(variable);
}

void ExecutionModeOp::encode(Instruction &out) {
  Parameters parameters(getExecutionMode());
  out.start(parameters.hasIds() ? Opcode::OpExecutionModeId
                                : Opcode::OpExecutionMode,
            Section::Modes);
  out.addId(getFnAttr()).add(getExecutionMode());
  parameters.encode(out, getValues());
}

void GlobalVariableOp::encode(Instruction &out) {
  out.start(Opcode::OpVariable, Section::Globals)
      .addResult(getType(), getSymName());
  out.add(cast<PointerType>(getType()).getStorageClass())
      .decorate(getDecorationsAttr());
  if (getInitializer())
    out.addId(getInitializerAttr());
}

void SpecConstantOp::encode(Instruction &out) {
  auto flag = dyn_cast<BoolAttr>(getDefaultValue());
  out.start(!flag             ? Opcode::OpSpecConstant
            : flag.getValue() ? Opcode::OpSpecConstantTrue
                              : Opcode::OpSpecConstantFalse,
            Section::Globals);
  out.addResult(getType(), getSymName())
      .addLiteral(getDefaultValue())
      .decorate(getDecorationsAttr());
}

void SpecConstantCompositeOp::encode(Instruction &out) {
  out.start(Opcode::OpSpecConstantComposite, Section::Globals);
  out.addResult(getType(), getSymName()).decorate(getDecorationsAttr());
  for (Attribute constituent : getConstituents())
    out.addId(constituent);
}

void FuncOp::encode(Instruction &out) {
  FunctionType type = getFunctionType();
  out.start(Opcode::OpFunction, Section::Code);
  out.addResult(type.getNumResults() ? type.getResult(0)
                                     : NoneType::get(getContext()),
                getSymName());
  out.add(getFunctionControl().value_or(FunctionControl::None))
      .add(type)
      .decorate(getDecorationsAttr());
}

void FunctionCallOp::encode(Instruction &out) {
  out.start(Opcode::OpFunctionCall, Section::Code);
  if (Value result = getReturnValue())
    out.addResult(result);
  else
    out.add(NoneType::get(getContext())).addNewResult();
  out.addId(getCalleeAttr()).add(getArguments());
}

void BranchOp::encode(Instruction &out) {
  out.start(Opcode::OpBranch, Section::Code).add(getTarget());
}

void BranchConditionalOp::encode(Instruction &out) {
  out.start(Opcode::OpBranchConditional, Section::Code).add(getCondition());
  out.add(getTrueTarget()).add(getFalseTarget());
}

void SwitchOp::encode(Instruction &out) {
  out.start(Opcode::OpSwitch, Section::Code)
      .add(getSelector())
      .add(getDefaultTarget());
  for (auto [literal, target] : llvm::zip_equal(getLiterals(), getTargets()))
    out.addLiteral(IntegerAttr::get(getSelector().getType(), literal))
        .add(target);
}

} // namespace tenon::spirv
