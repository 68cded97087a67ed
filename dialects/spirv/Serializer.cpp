#include "Serializer.h"

#include "Parameters.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/Support/EndianStream.h"

#include <queue>

using namespace tenon::ir;

namespace tenon::spirv {

static constexpr uint32_t magicNumber = 0x07230203;
static constexpr size_t maxInstructionWords = 0xFFFF;

InFlightDiagnostic Serializer::error() {
  hasFailed = true;
  return current->emitOpError();
}

uint32_t Serializer::idOf(Value value) {
  Operation *definer = value.getDefiningOp();
  if (auto constant = dyn_cast_if_present<ConstantOp>(definer))
    return idOfScalar(constant.getValue());
  if (auto address = dyn_cast_if_present<AddressOfOp>(definer))
    return idOfSymbol(address.getVariable());
  if (auto reference = dyn_cast_if_present<ReferenceOfOp>(definer))
    return idOfSymbol(reference.getSymbol());
  return idIn(ids, value.getAsOpaquePointer());
}

uint32_t Serializer::idOfSymbol(StringRef name) {
  uint32_t id = symbolIds.lookup(name);
  if (!id)
    error() << "refers to @" << name << ", which the module does not define";
  return id;
}

uint32_t Serializer::idOfScalar(TypedAttr scalar) {
  if (uint32_t id = ids.lookup(scalar.getAsOpaquePointer()))
    return id;
  auto flag = dyn_cast<BoolAttr>(scalar);
  Opcode opcode = !flag             ? Opcode::OpConstant
                  : flag.getValue() ? Opcode::OpConstantTrue
                                    : Opcode::OpConstantFalse;
  uint32_t id = idIn(ids, scalar.getAsOpaquePointer());
  finish(start(opcode, Section::Globals)
             .add(scalar.getType())
             .add(id)
             .addLiteral(scalar));
  return id;
}

static bool isScalar(Type type) {
  return type.isF16() || type.isF32() || type.isF64() ||
         type.isSignlessInteger(1) ||
         (type.isInteger() && llvm::is_contained({8U, 16U, 32U, 64U},
                                                 type.getIntOrFloatBitWidth()));
}

static bool isVector(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  return vector && vector.getRank() == 1 && !vector.isScalable() &&
         isScalar(vector.getElementType()) &&
         llvm::is_contained({2, 3, 4, 8, 16}, vector.getDimSize(0));
}

void Serializer::encodeType(Type type, Instruction &out) {
  auto function = dyn_cast<FunctionType>(type);
  if (auto own = dyn_cast<EncodableType>(type)) {
    own.encode(out);
  } else if (isa<NoneType>(type) || type.isSignlessInteger(1)) {
    out.startType(type.isInteger() ? Opcode::OpTypeBool : Opcode::OpTypeVoid);
  } else if (isScalar(type)) {
    out.startType(type.isInteger() ? Opcode::OpTypeInt : Opcode::OpTypeFloat);
    out.add(type.getIntOrFloatBitWidth());
    if (type.isInteger())
      out.add(type.isSignedInteger() ? 1U : 0U);
  } else if (isVector(type)) {
    out.startType(Opcode::OpTypeVector);
    out.add(getElementTypeOrSelf(type))
        .add(static_cast<uint32_t>(cast<VectorType>(type).getDimSize(0)));
  } else if (function && function.getNumResults() <= 1) {
    out.startType(Opcode::OpTypeFunction);
    out.add(function.getNumResults() ? function.getResult(0)
                                     : NoneType::get(type.getContext()));
    for (Type input : function.getInputs())
      out.add(input);
  } else {
    error() << "uses the type " << type << ", which SPIR-V does not have";
    out.startType(Opcode::OpTypeVoid);
  }
}

uint32_t Serializer::idOf(Type type) {
  if (uint32_t id = ids.lookup(type.getAsOpaquePointer()))
    return id;
  Instruction out(*this);
  encodeType(type, out);
  uint32_t own = 0;
  uint32_t &id = out.decorations.empty() ? typeIdsByWords[out.words] : own;
  if (!id) {
    id = out.resultId = out.words[1] = newId();
    finish(out);
  }
  return ids[type.getAsOpaquePointer()] = id;
}

void Serializer::finish(const Instruction &instruction) {
  ArrayRef<uint32_t> words = instruction.words;
  if (words.size() > maxInstructionWords) {
    error() << "needs an instruction of " << words.size()
            << " words, but the limit is " << maxInstructionWords;
    return;
  }
  std::vector<uint32_t> &section = sections[instruction.section];
  section.push_back(words.front() | words.size() << 16);
  llvm::append_range(section, words.drop_front());

  for (auto [decoration, member] : instruction.decorations) {
    Parameters parameters(decoration.getDecoration());
    if (member && parameters.hasIds())
      error() << "cannot decorate a member with " << decoration;
    Opcode opcode = member                ? Opcode::OpMemberDecorate
                    : parameters.hasIds() ? Opcode::OpDecorateId
                                          : Opcode::OpDecorate;
    Instruction out = start(opcode, Section::Annotations);
    out.add(instruction.resultId).add(member).add(decoration.getDecoration());
    parameters.encode(out, decoration.getValues());
    finish(out);
  }
}

void Serializer::writeOp(Operation *op) {
  current = op;
  Instruction out(*this);
  if (auto encodable = dyn_cast<EncodableOp>(op))
    encodable.encode(out);
  else if (!isa<AddressOfOp, ReferenceOfOp>(op))
    error() << "is not an instruction of SPIR-V";

  if (auto list = cast_if_present<ArrayAttr>(
          op->getDiscardableAttr(decorationsAttrName))) {
    if (!out.resultId)
      error() << "has no result of its own to decorate";
    out.decorate(list);
  }
  if (out.words.empty())
    return;
  auto isLocal = [&](Value value) { return localValues.contains(value); };
  if (out.section == Section::Code && !isa<FuncOp>(op) &&
      !isa<FuncOp>(op->getParentOp()))
    error() << "must be in a 'spirv.func'";
  else if (out.section == Section::Code)
    localValues.insert_range(op->getResults());
  else if (out.section == Section::Globals &&
           llvm::any_of(op->getOperands(), isLocal))
    error() << "takes only constants";
  finish(out);
}

void Serializer::writePhis(Block &block) {
  if (!block.getNumArguments())
    return;
  // The verifier has made sure that two edges from one block agree.
  llvm::MapVector<Block *, ValueRange> incoming;
  for (BlockOperand &edge : block.getUses())
    incoming.try_emplace(
        edge.getOwner()->getBlock(),
        getSuccessorOperands(edge.getOwner(), edge.getOperandNumber()));
  for (BlockArgument argument : block.getArguments()) {
    Instruction out = start(Opcode::OpPhi, Section::Code);
    out.addResult(argument);
    for (auto [from, values] : incoming)
      out.add(values[argument.getArgNumber()]).add(from);
    finish(out);
  }
}

/// The written order, except that a block waits for one of its predecessors,
/// since it must follow its dominators.
static SmallVector<Block *> orderBlocks(Region &body) {
  SmallVector<Block *> written(llvm::make_pointer_range(body)), ordered;
  llvm::DenseMap<Block *, size_t> unseen;
  for (auto [index, block] : llvm::enumerate(written))
    unseen[block] = index;
  std::priority_queue<size_t, std::vector<size_t>, std::greater<>> ready;
  auto reach = [&](Block *block) {
    if (auto entry = unseen.find(block); entry != unseen.end()) {
      ready.push(entry->second);
      unseen.erase(entry);
    }
  };
  for (Block *root : written) {
    for (reach(root); !ready.empty();) {
      ordered.push_back(written[ready.top()]);
      ready.pop();
      llvm::for_each(ordered.back()->getSuccessors(), reach);
    }
  }
  return ordered;
}

void Serializer::writeFunction(FuncOp function) {
  writeOp(function);
  Region &body = function.getBody();
  for (auto [index, type] :
       llvm::enumerate(function.getFunctionType().getInputs())) {
    Instruction out = start(Opcode::OpFunctionParameter, Section::Code);
    if (body.empty())
      out.add(type).addNewResult();
    else
      out.addResult(body.front().getArgument(index));
    if (ArrayAttr attrs = function.getArgAttrsAttr())
      out.decorate(cast<DictionaryAttr>(attrs[index])
                       .getAs<ArrayAttr>(decorationsAttrName));
    finish(out);
  }
  for (Block *block : orderBlocks(body)) {
    finish(start(Opcode::OpLabel, Section::Code).add(block));
    for (Value argument : block->getArguments())
      localValues.insert(argument);
    if (block != &body.front())
      writePhis(*block);
    for (Operation &op : *block)
      writeOp(&op);
  }
  finish(start(Opcode::OpFunctionEnd, Section::Code));
}

/// The header holds `v1.3` as 0x00010300.
static uint32_t versionWord(Version version) {
  auto [major, minor] = stringifyEnum(version).drop_front().split('.');
  return std::stoul(major.str()) << 16 | std::stoul(minor.str()) << 8;
}

LogicalResult Serializer::write(TargetEnvAttr target, raw_ostream &os) {
  for (Capability capability : target.getCapabilities())
    finish(start(Opcode::OpCapability, Section::Capabilities).add(capability));
  for (Extension extension : target.getExtensions())
    finish(start(Opcode::OpExtension, Section::Extensions)
               .add(stringifyEnum(extension)));
  writeOp(module);

  Block &body = *module.getBody();
  for (Operation &op : body) {
    current = &op;
    if (StringAttr name = SymbolTable::getSymbolName(&op))
      finish(start(Opcode::OpName, Section::Names)
                 .add(idIn(symbolIds, name.getValue()))
                 .add(name.getValue()));
  }
  for (Operation &op : body)
    if (!isa<FuncOp>(op))
      writeOp(&op);
  for (bool isDeclaration : {true, false})
    for (FuncOp function : body.getOps<FuncOp>())
      if (function.getBody().empty() == isDeclaration)
        writeFunction(function);
  if (hasFailed)
    return failure();

  llvm::support::endian::Writer writer(os, llvm::endianness::little);
  writer.write<uint32_t>({magicNumber, versionWord(target.getVersion()),
                          /*generator*/ 0, lastId + 1, /*schema*/ 0});
  for (const auto &[section, words] : sections)
    writer.write(ArrayRef(words));
  return success();
}

LogicalResult emitBinary(Operation *root, raw_ostream &os) {
  SmallVector<ModuleOp> modules;
  root->walk([&](ModuleOp module) { modules.push_back(module); });
  if (modules.size() != 1)
    return root->emitError()
           << "a binary holds one 'spirv.module', but there are "
           << modules.size();
  ModuleOp module = modules.front();
  bool hasTarget =
      static_cast<bool>(thinhost::lookupTargetEnv<TargetEnvAttr>(module));
  if (failed(hasTarget ? thinhost::checkTargetEnv(module)
                       : thinhost::deduceTargetEnv(module)))
    return failure();
  return Serializer(module).write(
      thinhost::lookupTargetEnv<TargetEnvAttr>(module), os);
}

} // namespace tenon::spirv
