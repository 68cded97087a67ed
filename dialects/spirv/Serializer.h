// Writes a verified `spirv.module` as a binary.

#ifndef TENON_DIALECTS_SPIRV_SERIALIZER_H
#define TENON_DIALECTS_SPIRV_SERIALIZER_H

#include "Instruction.h"
#include "SPIRV.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringMap.h"

#include <map>

namespace tenon::spirv {

/// What `terminator` passes to the arguments of one successor.
ir::ValueRange getSuccessorOperands(ir::Operation *terminator, unsigned index);

class Serializer {
public:
  explicit Serializer(ModuleOp module) : module(module), current(module) {}

  /// Writes nothing after an error.
  llvm::LogicalResult write(TargetEnvAttr target, llvm::raw_ostream &os);

private:
  uint32_t newId() { return ++lastId; }
  uint32_t idOf(ir::Value value);
  uint32_t idOf(ir::Block *block) { return idIn(ids, block); }
  uint32_t idOf(ir::Type type);
  uint32_t idOfScalar(ir::TypedAttr scalar);
  uint32_t idOfSymbol(llvm::StringRef name);
  template <typename Map, typename Key>
  uint32_t idIn(Map &map, Key key) {
    uint32_t &id = map[key];
    return id ? id : id = newId();
  }

  void encodeType(ir::Type type, Instruction &out);
  void writeOp(ir::Operation *op);
  void writeFunction(FuncOp function);
  void writePhis(ir::Block &block);
  void finish(const Instruction &instruction);
  Instruction start(Opcode opcode, Section section) {
    return Instruction(*this).start(opcode, section);
  }
  ir::InFlightDiagnostic error();

  ModuleOp module;
  /// Where errors are reported.
  ir::Operation *current;
  bool hasFailed = false;
  uint32_t lastId = 0;
  /// Of values, blocks, types and scalars.
  llvm::DenseMap<const void *, uint32_t> ids;
  llvm::StringMap<uint32_t> symbolIds;
  /// SPIR-V forbids two equal declarations, such as those of `i32` and `ui32`.
  std::map<llvm::SmallVector<uint32_t>, uint32_t> typeIdsByWords;
  /// The results of instructions that stay in their function.
  llvm::DenseSet<ir::Value> localValues;
  std::map<Section, std::vector<uint32_t>> sections;

  friend class Instruction;
};

} // namespace tenon::spirv

#endif // TENON_DIALECTS_SPIRV_SERIALIZER_H
