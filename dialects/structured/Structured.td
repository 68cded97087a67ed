// Ops that are nests of loops over tensors. StructuredHook.cpp completes each
// class according to the op's category.

include "tenon/OpBase.td"

def Structured_Dialect : Dialect, RequiresHooks<["structured"]> {
  let name = "structured";
  let summary = "Loop nests over tensors, in the manner of Linalg";
  let cppNamespace = "::tenon::structured";
}

def StructuredOpInterface : OpInterface<"StructuredOpInterface"> {
  let cppNamespace = Structured_Dialect.cppNamespace;
  let methods = [
    InterfaceMethod<"Says which loop indexes each dimension.",
                    "::tenon::structured::LoopNest", "getLoopNest">];
}

class Category;

// Each element of the result comes from the same element of every operand.
def Elementwise : Category;

// The result lacks those dimensions of the operand that `dimensions` lists.
def Reduction : Category;

// A letter is a loop, as in "mk,kn->mn". Those that the result lacks are summed
// over.
class Contraction<string letters> : Category {
  string indexing = letters;
}

class StructuredOp<string mnemonic, Category kind, dag inputs>
    : Op<Structured_Dialect, mnemonic, [Pure]> {
  Category category = kind;
  let arguments = inputs;
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat =
    "operands attr-dict `:` functional-type(operands, results)";
}

defvar Unary = (ins AnyRankedTensor:$input);
defvar Binary = (ins AnyRankedTensor:$lhs, AnyRankedTensor:$rhs);
defvar Reducing = (ins AnyRankedTensor:$input, DenseI64ArrayAttr:$dimensions);

def Structured_ExpOp : StructuredOp<"exp", Elementwise, Unary>;
def Structured_AddOp : StructuredOp<"add", Elementwise, Binary>;
def Structured_SumOp : StructuredOp<"sum", Reduction, Reducing>;
def Structured_MaxOp : StructuredOp<"max", Reduction, Reducing>;
def Structured_DotOp : StructuredOp<"dot", Contraction<"k,k->">, Binary>;
def Structured_MatmulOp
    : StructuredOp<"matmul", Contraction<"mk,kn->mn">, Binary>;
def Structured_BatchMatmulOp
    : StructuredOp<"batch_matmul", Contraction<"bmk,bkn->bmn">, Binary>;
