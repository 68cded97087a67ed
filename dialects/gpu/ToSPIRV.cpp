// Lowers each kernel to a SPIR-V module of its own, because a `WorkgroupSize`
// constant holds for all entry points of a module.

#include "ArithToSPIRV.h"
#include "GPU.h"
#include "SPIRVTypes.h"

#include "llvm/ADT/SmallVectorExtras.h"

using namespace tenon;
using namespace tenon::ir;
using namespace tenon::gpu;
using spirv::BuiltIn;
using spirv::DecorateAttr;
using spirv::Decoration;
using spirv::StorageClass;

namespace {
class KernelLowering {
public:
  KernelLowering(GPUFuncOp kernel, uint32_t firstSpecId)
      : kernel(kernel), context(kernel.getContext()), firstSpecId(firstSpecId),
        target(thinhost::lookupTargetEnv<spirv::TargetEnvAttr>(kernel)),
        globals(kernel.getLoc(), kernel->getParentOp()),
        code(kernel.getLoc(), context), i32(code.getI32Type()),
        idsType(VectorType::get({3}, i32)) {}

  /// Puts the module before the kernel's `gpu.module`.
  LogicalResult run() {
    if (!kernel.getBody().hasOneBlock())
      return kernel.emitOpError("must have one block to be lowered to SPIR-V");
    Operation *module = startModule();
    if (failed(declareSizes()) || failed(loadArguments()) ||
        !llvm::all_of(kernel.getBody().front().without_terminator(),
                      [&](Operation &op) { return succeeded(lower(&op)); })) {
      module->erase();
      return failure();
    }
    code.op("Return", {});
    declareEntryPoint();
    return success();
  }

private:
  Operation *startModule() {
    Operation *module = globals.op(
        "module",
        {{"addressing_model", spirv::AddressingModelAttr::get(
                                  context, spirv::AddressingModel::Logical)},
         {"memory_model",
          spirv::MemoryModelAttr::get(context, spirv::MemoryModel::GLSL450)}});
    if (target)
      module->setDiscardableAttr(spirv::TargetEnvAttr::name, target);
    globals.setInsertionPointToEnd(&module->getRegion(0).front());
    function = globals.op(
        "func",
        {{"sym_name", kernel.getSymNameAttr()},
         {"function_type", TypeAttr::get(code.getFunctionType({}, {}))}});
    globals.setInsertionPoint(function);
    code.setInsertionPointToEnd(&function->getRegion(0).front());
    return module;
  }

  /// The name starts with the kernel's, and so cannot be the same.
  FlatSymbolRefAttr declare(StringRef opName, const Twine &suffix, Type type,
                            DecorateAttr decoration,
                            SmallVector<NamedAttribute> attrs = {}) {
    StringAttr name = code.getStringAttr(kernel.getSymName() + "_" + suffix);
    attrs.append({{"sym_name", name}, {"type", TypeAttr::get(type)}});
    if (decoration)
      attrs.emplace_back("decorations", code.getArrayAttr({decoration}));
    globals.op(opName, attrs);
    return SymbolRefAttr::get(name);
  }

  LogicalResult declareSizes() {
    for (Dimension dimension : allDimensions) {
      std::optional<int64_t> fixed = kernel.getFixedSize(dimension);
      if (fixed && !llvm::isInt<32>(*fixed))
        return kernel.emitOpError("has the workgroup size ")
               << *fixed << ", which does not fit the target's 32 bits";
      if (fixed) {
        sizes.push_back(code.getI32IntegerAttr(*fixed));
        continue;
      }
      sizes.push_back(declare(
          "SpecConstant", "size_" + stringifyEnum(dimension), i32,
          DecorateAttr::get(context, Decoration::SpecId,
                            firstSpecId + std::to_underlying(dimension)),
          {{"default_value", code.getI32IntegerAttr(1)}}));
    }
    return success();
  }

  Value addressOf(FlatSymbolRefAttr variable, Type pointer) {
    return code.value("mlir.addressof", pointer, {}, {{"variable", variable}});
  }

  /// An entry point has no parameters, so they become push constants.
  FailureOr<spirv::StructType> layOutArguments() {
    SmallVector<Type> members;
    SmallVector<ArrayAttr> offsets;
    uint32_t end = 0;
    for (Type type : kernel.getFunctionType().getInputs()) {
      Type member = lowerScalarType(type);
      if (!member || member.getIntOrFloatBitWidth() < 32)
        return kernel.emitOpError("has an argument of type ")
               << type << ", but only scalars of 32 or 64 bits lower to SPIR-V";
      uint32_t bytes = member.getIntOrFloatBitWidth() / 8;
      uint32_t offset = llvm::alignTo(end, bytes);
      end = offset + bytes;
      members.push_back(member);
      offsets.push_back(code.getArrayAttr(
          {DecorateAttr::get(context, Decoration::Offset, offset)}));
    }
    return spirv::StructType::get(
        context, members, offsets,
        code.getArrayAttr({DecorateAttr::get(context, Decoration::Block,
                                             code.getArrayAttr({}))}));
  }

  LogicalResult loadArguments() {
    if (!kernel.getBody().getNumArguments())
      return success();
    FailureOr<spirv::StructType> block = layOutArguments();
    if (failed(block))
      return failure();
    auto pointerTo = [&](Type type) {
      return spirv::PointerType::get(context, type, StorageClass::PushConstant);
    };
    FlatSymbolRefAttr variable =
        declare("GlobalVariable", "arguments", pointerTo(*block), {});
    // Before 1.4 an interface lists only inputs and outputs, and then all.
    if (target && target.getVersion() >= *spirv::symbolizeVersion("v1.4"))
      interface.push_back(variable);
    Value base = addressOf(variable, pointerTo(*block));
    for (BlockArgument arg : kernel.getBody().getArguments()) {
      Type type = lowerScalarType(arg.getType());
      Value member = code.constant(code.getI32IntegerAttr(arg.getArgNumber()));
      Value pointer =
          code.value("AccessChain", pointerTo(type), {base, member});
      values.map(arg, code.value("Load", type, pointer));
    }
    return success();
  }

  Value read(BuiltIn builtIn, Dimension dimension) {
    Value &ids = builtIns[builtIn];
    if (!ids) {
      Type pointer =
          spirv::PointerType::get(context, idsType, StorageClass::Input);
      FlatSymbolRefAttr variable =
          declare("GlobalVariable", stringifyEnum(builtIn), pointer,
                  DecorateAttr::get(context, builtIn));
      interface.push_back(variable);
      ids = code.value("Load", idsType, addressOf(variable, pointer));
    }
    auto index = static_cast<int32_t>(dimension);
    return code.value("CompositeExtract", i32, ids,
                      {{"indexes", code.getDenseI32ArrayAttr(index)}});
  }

  Value sizeIn(Dimension dimension) {
    Attribute size = sizes[std::to_underlying(dimension)];
    if (auto fixed = dyn_cast<IntegerAttr>(size))
      return code.constant(fixed);
    return code.value("mlir.referenceof", i32, {}, {{"symbol", size}});
  }

  /// Null after an error.
  Value valueOf(Operation *op, Type type) {
    if (auto id = dyn_cast<ThreadIdOp>(op))
      return read(BuiltIn::LocalInvocationId, id.getDimension());
    if (auto id = dyn_cast<BlockIdOp>(op))
      return read(BuiltIn::WorkgroupId, id.getDimension());
    if (auto count = dyn_cast<GridDimOp>(op))
      return read(BuiltIn::NumWorkgroups, count.getDimension());
    if (auto count = dyn_cast<BlockDimOp>(op))
      return sizeIn(count.getDimension());
    auto operands = llvm::map_to_vector(op->getOperands(), [&](Value operand) {
      return values.lookupOrNull(operand);
    });
    return lowerArith(op, type, operands, code);
  }

  LogicalResult lower(Operation *op) {
    if (op->getNumResults() != 1)
      return op->emitOpError("has no lowering to SPIR-V");
    Value result = op->getResult(0);
    Type type = lowerScalarType(result.getType());
    if (!type)
      return op->emitOpError("has the type ")
             << result.getType() << ", which has no lowering to SPIR-V";
    code.setLoc(op->getLoc());
    Value lowered = valueOf(op, type);
    values.map(result, lowered);
    return success(static_cast<bool>(lowered));
  }

  void declareEntryPoint() {
    using spirv::ExecutionMode;
    bool isFixed = llvm::all_of(sizes, llvm::IsaPred<IntegerAttr>);
    ExecutionMode mode =
        isFixed ? ExecutionMode::LocalSize : ExecutionMode::LocalSizeId;
    bool usesMode = isFixed || (target && thinhost::toTargetEnv(target).allows(
                                              spirv::requirementOf(mode)));
    if (!usesMode)
      declare("SpecConstantComposite", "size", idsType,
              DecorateAttr::get(context, BuiltIn::WorkgroupSize),
              {{"constituents", code.getArrayAttr(sizes)}});
    globals.setInsertionPointAfter(function);
    NamedAttribute entry("fn", SymbolRefAttr::get(kernel.getSymNameAttr()));
    globals.op("EntryPoint", {entry,
                              {"execution_model",
                               spirv::ExecutionModelAttr::get(
                                   context, spirv::ExecutionModel::GLCompute)},
                              {"interface", code.getArrayAttr(interface)}});
    if (usesMode)
      globals.op(
          "ExecutionMode",
          {entry,
           {"execution_mode", spirv::ExecutionModeAttr::get(context, mode)},
           {"values", code.getArrayAttr(sizes)}});
  }

  GPUFuncOp kernel;
  Context *context;
  uint32_t firstSpecId;
  /// Null if the input names none.
  spirv::TargetEnvAttr target;
  SPIRVBuilder globals, code;
  Type i32, idsType;
  Operation *function = nullptr;
  /// Each is a number, or the symbol of a specialization constant.
  SmallVector<Attribute> sizes;
  SmallVector<Attribute> interface;
  std::map<BuiltIn, Value> builtIns;
  IRMapping values;
};

class ConvertToSPIRV : public Pass {
public:
  explicit ConvertToSPIRV(OpConfig::Callback callback)
      : firstSpecId(*this, "first-spec-id",
                    GPUDialect::FirstSpecIdAttrHelper::getNameStr(),
                    std::move(callback)) {}

  StringRef getArgument() const override { return "convert-gpu-to-spirv"; }
  StringRef getDescription() const override {
    return "Lower each GPU kernel to a SPIR-V module";
  }

private:
  void runOnOperation() override {
    getContext().loadDialect<spirv::SPIRVDialect>();
    if (failed(convertAll()))
      signalPassFailure();
  }

  LogicalResult convertAll() {
    Operation *root = getOperation();
    if (isa<GPUModuleOp, GPUFuncOp>(root))
      return root->emitError("'convert-gpu-to-spirv' must run on the op "
                             "around a 'gpu.module'");
    SmallVector<GPUFuncOp> kernels;
    StringRef name = only.getValue();
    root->walk([&](GPUFuncOp function) {
      if (function.isKernel() &&
          (name.empty() || function.getSymName() == name))
        kernels.push_back(function);
    });
    if (kernels.empty() && !name.empty())
      return root->emitError("there is no kernel named '" + name + "'");
    for (GPUFuncOp kernel : kernels) {
      FailureOr<Attribute> first = firstSpecId.take(kernel);
      if (failed(first) ||
          failed(KernelLowering(kernel,
                                *first ? cast<IntegerAttr>(*first).getInt() : 0)
                     .run()))
        return failure();
    }
    return success();
  }

  OpConfig firstSpecId;
  Option<std::string> only{*this, "kernel"};
};

struct LowerKernels : PipelinePass {
  LowerKernels() : PipelinePass("convert-gpu-to-spirv,check-target-env") {}

  StringRef getArgument() const override { return "lower-kernels"; }
  StringRef getDescription() const override {
    return "Lower GPU kernels to SPIR-V, and check them against their target";
  }
};
} // namespace

std::unique_ptr<Pass>
gpu::createConvertToSPIRVPass(OpConfig::Callback firstSpecId) {
  return std::make_unique<ConvertToSPIRV>(std::move(firstSpecId));
}

void gpu::registerSPIRVPasses() {
  registerPass([] { return createConvertToSPIRVPass(); });
  PassRegistration<LowerKernels>();
}
