// The worked example: signal processing. It builds unchanged on both hosts.

include "tenon/Availability.td"
include "tenon/OpBase.td"

// A generator without this hook refuses the file.
def Dsp_Dialect : Dialect, RequiresHooks<["dsp"]> {
  let name = "dsp";
  let summary = "Filters and mixes blocks of samples";
  let cppNamespace = "::dsp";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
}

// What a processor can have: `#dsp.target_env<v1, [mac], [tables]>`.
def Dsp_V1 : I32EnumCase<"V1", 1, "v1">;
def Dsp_V2 : I32EnumCase<"V2", 2, "v2">;
def Dsp_Multiply : I32EnumCase<"Multiply", 0, "multiply">;
def Dsp_Mac : I32EnumCase<"Mac", 1, "mac">, Implies<["multiply"]>;
def Dsp_Tables : I32EnumCase<"Tables", 0, "tables">;
let cppNamespace = "::dsp" in {
  def Dsp_Version : I32Enum<"Version", "a generation", [Dsp_V1, Dsp_V2]>;
  def Dsp_Unit : I32Enum<"Unit", "an arithmetic unit", [Dsp_Multiply, Dsp_Mac]>;
  def Dsp_Firmware : I32Enum<"Firmware", "optional firmware", [Dsp_Tables]>;
}
def Dsp_TargetEnvAttr : TargetEnvAttr<Dsp_Dialect, Dsp_Version, Dsp_Unit, Dsp_Firmware>;

def Dsp_SignalType : TypeDef<Dsp_Dialect, "Signal"> {
  let summary = "a block of samples";
  let mnemonic = "signal";
  let parameters = (ins "unsigned":$length);
  let assemblyFormat = "`<` $length `>`";
  let genVerifyDecl = 1;
}

def Dsp_Blackman : I32EnumAttrCase<"Blackman", 2, "blackman">,
    HasAvailability<[AnyOf<[MinVersion<Dsp_V2>, Extension<[Dsp_Tables]>]>]>;
def Dsp_Window : I32EnumAttr<"Window", "a window function", [
    I32EnumAttrCase<"Flat", 0, "flat">,
    I32EnumAttrCase<"Hann", 1, "hann">,
    Dsp_Blackman]> {
  let cppNamespace = "::dsp";
}

def Dsp_Costed : OpInterface<"Costed"> {
  let description = "An op that takes time on the processor.";
  let cppNamespace = "::dsp";
  let methods = [InterfaceMethod<"The cycles for one block.", "uint64_t", "getCycles">];
}

// The hook gives `Costed` to each op that sets `cyclesPerSample`, a C++ expression.
class Dsp_Op<string mnemonic, list<Trait> traits = []>
    : Op<Dsp_Dialect, mnemonic, traits>, HasAvailability {
  string cyclesPerSample = ?;
}

def Dsp_ChainOp : Dsp_Op<"chain", [
    IsolatedFromAbove, SingleBlockImplicitTerminator<"OutputOp">, Symbol]> {
  let summary = "A named series of steps";
  let arguments = (ins SymbolNameAttr:$sym_name, OptionalAttr<I64Attr>:$budget);
  let regions = (region SizedRegion<1>:$steps);
  let assemblyFormat = "$sym_name (`within` $budget^)? attr-dict-with-keyword $steps";
  let hasRegionVerifier = 1;
}

def Dsp_InputOp : Dsp_Op<"input", [Pure]> {
  let summary = "The current block of a channel";
  let arguments = (ins ConfinedAttr<I32Attr, [IntNonNegative]>:$channel);
  let results = (outs Dsp_SignalType:$signal);
  let assemblyFormat = "$channel attr-dict `:` qualified(type($signal))";
}

def Dsp_OutputOp : Dsp_Op<"output", [HasParent<"ChainOp">, Terminator]> {
  let summary = "Ends a chain with its results";
  let arguments = (ins Variadic<Dsp_SignalType>:$signals);
  let builders = [OpBuilder<(ins), [{ build($_builder, $_state, ::tenon::ir::ValueRange()); }]>];
  let assemblyFormat = "attr-dict ($signals^ `:` type($signals))?";
}

class Dsp_Step<string mnemonic, string format, list<Trait> traits = []>
    : Dsp_Op<mnemonic, traits # [Pure, SameOperandsAndResultType]> {
  let results = (outs Dsp_SignalType:$result);
  let assemblyFormat = format # " attr-dict `:` qualified(type($result))";
}

def Dsp_GainOp : Dsp_Step<"gain", "$input `by` $factor"> {
  let summary = "Scales each sample";
  let arguments = (ins Dsp_SignalType:$input, F32Attr:$factor);
  let availability = [Capability<[Dsp_Multiply]>];
  let cyclesPerSample = "1";
  let hasFolder = 1;
  let hasCanonicalizeMethod = 1;
}

def Dsp_MixOp : Dsp_Step<"mix", "$left `,` $right", [Commutative]> {
  let summary = "Adds two signals";
  let arguments = (ins Dsp_SignalType:$left, Dsp_SignalType:$right);
  let cyclesPerSample = "2";
}

def Dsp_FirOp : Dsp_Step<"fir", "$input `taps` $taps (`window` $window^)?"> {
  let summary = "A filter with a finite impulse response";
  let arguments = (ins Dsp_SignalType:$input, DenseF32ArrayAttr:$taps,
                       DefaultValuedAttr<Dsp_Window, "::dsp::Window::Flat">:$window);
  let availability = [Capability<[Dsp_Mac]>];
  let cyclesPerSample = "getTaps().size()";
  let hasVerifier = 1;
}
