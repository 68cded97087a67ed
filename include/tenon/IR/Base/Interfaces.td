// The op interfaces that the thin IR itself asks for, and side effects.

#ifndef TENON_IR_BASE_INTERFACES_TD
#define TENON_IR_BASE_INTERFACES_TD

include "tenon/IR/Base/Ops.td"

class BuiltinOpInterface<string name> : OpInterface<name> {
  let cppNamespace = "::tenon::thin";
}

defvar InferenceParams = (ins
    "::tenon::thin::Context *":$context, "::std::optional<::tenon::thin::Location>":$location,
    "::tenon::thin::ValueRange":$operands, "::tenon::thin::DictionaryAttr":$attributes,
    "::tenon::thin::OpaqueProperties":$properties, "::tenon::thin::RegionRange":$regions,
    "::llvm::SmallVectorImpl<::tenon::thin::Type> &":$types);

def InferTypeOpInterface : BuiltinOpInterface<"InferTypeOpInterface"> {
  let methods = [
    StaticInterfaceMethod<"Appends the result types.", "::llvm::LogicalResult",
                          "inferReturnTypes", InferenceParams>,
    StaticInterfaceMethod<"Checks the given result types.", "::llvm::LogicalResult",
                          "refineReturnTypes", InferenceParams, "", [{
      ::llvm::SmallVector<Type, 4> inferred;
      if (failed(ConcreteOp::inferReturnTypes(context, location, operands, attributes,
                                              properties, regions, inferred)))
        return failure();
      if (ConcreteOp::isCompatibleReturnTypes(inferred, types))
        return success();
      return emitOptionalError(location, "'", ConcreteOp::getOperationName(),
                               "' op inferred type(s) ", inferred,
                               " are incompatible with return type(s) of operation ", types);
    }]>,
    StaticInterfaceMethod<"Whether written types may stand for inferred ones.", "bool",
                          "isCompatibleReturnTypes",
                          (ins "::tenon::thin::TypeRange":$lhs, "::tenon::thin::TypeRange":$rhs), "", "return lhs == rhs;">
  ];
  let verify = "return detail::verifyInferredResultTypes($_op);";
  let verifyWithRegions = 1;
}

def OpAsmOpInterface : BuiltinOpInterface<"OpAsmOpInterface"> {
  let methods = [
    InterfaceMethod<"Suggests names for the results.", "void", "getAsmResultNames",
                    (ins "::tenon::thin::OpAsmSetValueNameFn":$setNameFn), "", "return;">,
    InterfaceMethod<"Suggests names for the arguments of a region's blocks.", "void",
                    "getAsmBlockArgumentNames",
                    (ins "::tenon::thin::Region &":$region, "::tenon::thin::OpAsmSetValueNameFn":$setNameFn), "", "return;">,
    InterfaceMethod<"Suggests names for blocks, which only MLIR uses.", "void", "getAsmBlockNames",
                    (ins "::tenon::thin::OpAsmSetBlockNameFn":$setNameFn), "", "return;">,
    StaticInterfaceMethod<"The dialect whose name may be left out in its regions.",
                          "::llvm::StringRef", "getDefaultDialect", (ins), "", "return {};">
  ];
}

def SymbolUserOpInterface : BuiltinOpInterface<"SymbolUserOpInterface"> {
  let methods = [
    InterfaceMethod<"Checks what its symbol references name.", "::llvm::LogicalResult",
                    "verifySymbolUses", (ins "::tenon::thin::SymbolTableCollection &":$symbolTable)>
  ];
}

def BranchOpInterface : BuiltinOpInterface<"BranchOpInterface"> {
  let methods = [
    InterfaceMethod<"The operands that become a successor's arguments.", "::tenon::thin::SuccessorOperands",
                    "getSuccessorOperands", (ins "unsigned":$index)>
  ];
  let verify = "return detail::verifyBranchOperands($_op);";
}

def RegionVisibilityInterface : BuiltinOpInterface<"RegionVisibilityInterface"> {
  let description = "Decides which uses are allowed in its regions without dominance.";
  let methods = [
    InterfaceMethod<[{
      `user` is directly in the region that defines `value`, and either uses it or
      holds an op that does.
    }], "bool", "isVisible", (ins "::tenon::thin::Value":$value, "::tenon::thin::Operation *":$user)>
  ];
}

def MemoryEffectsOpInterface : BuiltinOpInterface<"MemoryEffectOpInterface"> {
  let methods = [
    InterfaceMethod<"Appends all that the op does to memory.", "void", "getEffects", (ins
        "::llvm::SmallVectorImpl<::tenon::thin::SideEffects::EffectInstance<::tenon::thin::MemoryEffects::Effect>> &":$effects)>
  ];
}

class Resource<string cppClass> {
  string name = cppClass;
}
def DefaultResource : Resource<"::tenon::thin::SideEffects::DefaultResource">;

class SideEffect<string name, Resource on> : OpVariableDecorator {
  string effect = "::tenon::thin::MemoryEffects::" # name;
  string resource = on.name;
  string baseEffectName = "::tenon::thin::MemoryEffects::Effect";
  string cppNamespace = MemoryEffectsOpInterface.cppNamespace;
  string interfaceTrait = MemoryEffectsOpInterface.trait;
}
class MemAlloc<Resource on> : SideEffect<"Allocate", on>;
class MemFree<Resource on> : SideEffect<"Free", on>;
class MemRead<Resource on> : SideEffect<"Read", on>;
class MemWrite<Resource on> : SideEffect<"Write", on>;
def MemAlloc : MemAlloc<DefaultResource>;
def MemFree : MemFree<DefaultResource>;
def MemRead : MemRead<DefaultResource>;
def MemWrite : MemWrite<DefaultResource>;

class SideEffectsTraitBase<list<SideEffect> listed> : InterfaceTrait<"MemoryEffectOpInterface"> {
  let cppNamespace = "::tenon::thin";
  string baseEffectName = "::tenon::thin::MemoryEffects::Effect";
  list<SideEffect> effects = listed;
}
class MemoryEffects<list<SideEffect> listed = []> : SideEffectsTraitBase<listed>;

def NoMemoryEffect : MemoryEffects<[]>;
// It has the effects of the ops in its regions.
def RecursiveMemoryEffects : PlainOpTrait<"HasRecursiveMemoryEffects">;
def AlwaysSpeculatable : PlainOpTrait<"AlwaysSpeculatableImplTrait">;
def RecursivelySpeculatable : PlainOpTrait<"RecursivelySpeculatableImplTrait">;
def Pure : TraitList<[AlwaysSpeculatable, NoMemoryEffect]>;

#endif // TENON_IR_BASE_INTERFACES_TD
