// Regions that are no control-flow graphs: dataflow, and parallel streams.

include "tenon/OpBase.td"

def Flow_Dialect : Dialect {
  let name = "flow";
  let cppNamespace = "::tenon::flow";
}

class Flow_Op<string mnemonic, list<Trait> traits = []> : Op<Flow_Dialect, mnemonic, traits>;

def Flow_GraphOp : Flow_Op<"graph", [RecursiveMemoryEffects]> {
  let summary = "Ops that each run when their operands arrive";
  let description = "Its blocks only group ops. It has one `flow.fetch`, anywhere, if it has results.";
  let results = (outs Variadic<AnyType>:$outputs);
  let regions = (region GraphRegion:$body);
  let assemblyFormat = "(`->` type($outputs)^)? attr-dict-with-keyword $body";
  let hasRegionVerifier = 1;
}

def Flow_FetchOp : Flow_Op<"fetch", [HasParent<"GraphOp">, Pure, Terminator]> {
  let summary = "Gives the results of a graph";
  let arguments = (ins Variadic<AnyType>:$values);
  let assemblyFormat = "attr-dict ($values^ `:` type($values))?";
  let hasVerifier = 1;
}

class Flow_Node<string mnemonic, list<Trait> traits>
    : Flow_Op<mnemonic, traits # [HasParent<"GraphOp">, NoMemoryEffect]>;

def Flow_MergeOp : Flow_Node<"merge", [SameOperandsAndResultType]> {
  let summary = "Passes on whichever input arrives";
  let arguments = (ins AnyType:$first, Variadic<AnyType>:$others);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$first (`,` $others^)? attr-dict `:` type($result)";
  let hasFolder = 1;
}

def Flow_SwitchOp : Flow_Node<"switch", [AllTypesMatch<["data", "if_true", "if_false"]>]> {
  let summary = "Passes its data to just one of its results";
  let arguments = (ins I1:$condition, AnyType:$data);
  let results = (outs AnyType:$if_true, AnyType:$if_false);
  let assemblyFormat = "$condition `,` $data attr-dict `:` type($data)";
}

def Flow_NextIterationOp : Flow_Node<"next_iteration", [SameOperandsAndResultType]> {
  let summary = "Passes its input to the next round of a loop";
  let arguments = (ins AnyType:$input);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$input attr-dict `:` type($result)";
}

def Flow_StreamOp : Flow_Op<"stream", [DeclareOpInterfaceMethods<RegionVisibilityInterface>]> {
  let summary = "Blocks that run in parallel";
  let description = [{
    A block runs from top to bottom each time that it is sent values, or once if it
    has no arguments. It sees only its own earlier values, and those outside.
  }];
  let regions = (region RegionWith<[OrderedExecution]>:$body);
  let assemblyFormat = "attr-dict-with-keyword $body";
}

def Flow_SendOp : Flow_Op<"send", [DeclareOpInterfaceMethods<BranchOpInterface>, HasParent<"StreamOp">]> {
  let summary = "Gives a block its arguments, and goes on";
  let arguments = (ins Variadic<AnyType>:$values);
  let successors = (successor AnySuccessor:$receiver);
  let assemblyFormat = "$receiver (`(` $values^ `:` type($values) `)`)? attr-dict";
}

def Flow_YieldOp : Flow_Op<"yield", [ParentOneOf<["SequenceOp", "LockstepOp"]>, Pure, Terminator]> {
  let summary = "Ends a sequence";
  let assemblyFormat = "attr-dict";
}

class Flow_Nest<string mnemonic, Region kind> : Flow_Op<mnemonic, [RecursiveMemoryEffects]> {
  let regions = (region kind:$body);
  let assemblyFormat = "attr-dict-with-keyword $body";
}

def Flow_SequenceOp : Flow_Nest<"sequence", CFGRegion> {
  let summary = "A control-flow graph, inside any region";
}

def Flow_LockstepOp : Flow_Nest<"lockstep", SIMTRegion> {
  let summary = "A control-flow graph that many threads run together";
}

def Flow_VoteOp : Flow_Op<"vote", [Convergent, NoMemoryEffect]> {
  let summary = "Whether its operand is true in any thread that runs it";
  let arguments = (ins I1:$opinion);
  let results = (outs I1:$result);
  let assemblyFormat = "$opinion attr-dict";
}
