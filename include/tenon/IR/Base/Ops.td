// Ops, their regions and successors, and their traits.

#ifndef TENON_IR_BASE_OPS_TD
#define TENON_IR_BASE_OPS_TD

include "tenon/IR/Base/Attributes.td"

def region;
def successor;

class RegionConstraint<Pred pred, string text = ""> : Constraint<pred, text>;
class Region<Pred pred, string text = ""> : RegionConstraint<pred, text>;
class VariadicRegion<Region element> : Region<element.predicate, element.summary>;
def AnyRegion : Region<TruePred, "any region">;

class RegionOfSize<string test, int n, string bound>
    : Region<CPred<"::llvm::" # test # "($_self, " # n # ")">,
             "region with " # bound # n # " blocks">;
class SizedRegion<int n> : RegionOfSize<"hasNItems", n, "">;
class MinSizedRegion<int n> : RegionOfSize<"hasNItemsOrMore", n, "at least ">;
class MaxSizedRegion<int n> : RegionOfSize<"hasNItemsOrLess", n, "at most ">;

class SuccessorConstraint<Pred pred, string text = ""> : Constraint<pred, text>;
class Successor<Pred pred, string text = ""> : SuccessorConstraint<pred, text>;
class VariadicSuccessor<Successor element> : Successor<element.predicate, element.summary>;
def AnySuccessor : Successor<TruePred, "any successor">;

// A second base class, for a trait that is verified before declared constraints.
class StructuralOpTrait;

class NativeOpTrait<string name, list<Trait> needed = [], code declaration = "",
                    code definition = "">
    : NativeTrait<name, "Op", declaration, definition> {
  list<Trait> dependentTraits = needed;
}
class ParamNativeOpTrait<string name, string args, list<Trait> needed = []>
    : NativeOpTrait<name # "<" # args # ">::Impl", needed>;
class GenInternalOpTrait<string name> : GenInternalTrait<name, "Op">;
class PredOpTrait<string text, Pred pred, list<Trait> needed = []> : PredTrait<text, pred> {
  list<Trait> dependentTraits = needed;
}

// A trait that is a plain struct in C++, and so no base class of the op.
class PlainOpTrait<string name> : NativeOpTrait<name>;

foreach name = ["ConstantLike", "Convergent", "NoRegionArguments", "NoTerminator", "ReturnLike",
                "SameOperandsAndResultElementType", "SameOperandsAndResultShape",
                "SameOperandsAndResultType", "SameOperandsElementType", "SameOperandsShape",
                "SameTypeOperands", "Symbol", "SymbolTable"] in
  def name : PlainOpTrait<name>;
foreach name = ["Commutative", "Idempotent", "Involution", "IsolatedFromAbove", "Terminator"] in
  def name : PlainOpTrait<"Is" # name>;
foreach name = ["AttrSizedOperandSegments", "AttrSizedResultSegments"] in
  def name : PlainOpTrait<name>, StructuralOpTrait;
foreach name = ["FirstAttrDerivedResultType", "SameVariadicOperandSize", "SameVariadicResultSize"] in
  def name : GenInternalOpTrait<name>;

def SingleBlock : NativeOpTrait<"SingleBlock">, StructuralOpTrait;
class SingleBlockImplicitTerminatorImpl<string op>
    : ParamNativeOpTrait<"SingleBlockImplicitTerminator", op>, StructuralOpTrait;
class SingleBlockImplicitTerminator<string op>
    : TraitList<[SingleBlock, SingleBlockImplicitTerminatorImpl<op>]>;
class HasParent<string op> : ParamNativeOpTrait<"HasParent", op>, StructuralOpTrait;
class ParentOneOf<list<string> ops> : HasParent<!interleave(ops, ", ")>;

// `before` and `after` enclose each name in the C++ that must be equal.
class AllMatch<list<string> names, string before, string after, string what>
    : PredOpTrait<"all of {" # !interleave(names, ", ") # "} have same " # what,
                  And<!foreach(name, !tail(names),
                               CPred<before # "$" # !head(names) # after # " == " #
                                     before # "$" # name # after>)>> {
  list<string> values = names;
}
class AllTypesMatch<list<string> names> : AllMatch<names, "", ".getType()", "type">;
class AllElementTypesMatch<list<string> names>
    : AllMatch<names, "::tenon::thin::getElementTypeOrSelf(", ")", "element type">;
class AllShapesMatch<list<string> names>
    : AllMatch<names, "::llvm::cast<::tenon::thin::ShapedType>(", ".getType()).getShape()", "shape">;
class AllRanksMatch<list<string> names>
    : AllMatch<names, "::llvm::cast<::tenon::thin::ShapedType>(", ".getType()).getRank()", "rank">;

// The type of `target` is `transform` of that of `source`, which is `$_self`.
class TypesMatchWith<string text, string source, string target, string transform,
                     string comparator = "std::equal_to<>()">
    : PredOpTrait<text, CPred<comparator # "(" #
                              !subst("$_self", "$" # source # ".getType()", transform) #
                              ", $" # target # ".getType())">> {
  string lhs = source;
  string rhs = target;
  string transformer = transform;
}

class OpVariableDecorator;
class OpVariable<Constraint wrapped, string text = "", list<OpVariableDecorator> extras = []> {
  Constraint constraint = wrapped;
  string summary = text;
  list<OpVariableDecorator> decorators = extras;
}
class Arg<Constraint wrapped, string text = "", list<OpVariableDecorator> extras = []>
    : OpVariable<wrapped, text, extras>;
class Res<Constraint wrapped, string text = "", list<OpVariableDecorator> extras = []>
    : OpVariable<wrapped, text, extras>;

class OpBuilder<dag params, code statements = ""> {
  dag dagParams = params;
  code body = statements;
}

class Op<Dialect dialect, string mnemonic, list<Trait> opTraits = []> {
  Dialect opDialect = dialect;
  string opName = mnemonic;
  string cppNamespace = dialect.cppNamespace;
  string summary = "";
  string description = "";
  list<Trait> traits = opTraits;

  dag arguments = (ins);
  dag results = (outs);
  dag regions = (region);
  dag successors = (successor);

  list<OpBuilder> builders = ?;
  bit skipDefaultBuilders = 0;
  string assemblyFormat = ?;
  bit hasCustomAssemblyFormat = 0;
  bit hasVerifier = 0;
  bit hasRegionVerifier = 0;
  bit hasFolder = 0;
  bit hasCanonicalizer = 0;
  bit hasCanonicalizeMethod = 0;
  code extraClassDeclaration = ?;
  code extraClassDefinition = ?;
}

// Second base classes that set one field each.
class Arguments<dag parts> {
  dag arguments = parts;
}
class Results<dag parts> {
  dag results = parts;
}

class OpInterface<string name, list<Interface> bases = []>
    : Interface<name, bases>, InterfaceTrait<name> {
  list<Trait> dependentTraits = [];
}

class DeclareOpInterfaceMethods<OpInterface interface, list<string> overridden = []>
    : DeclareInterfaceMethods<overridden>,
      OpInterface<interface.cppInterfaceName, interface.baseInterfaces> {
  let cppNamespace = interface.cppNamespace;
  let methods = interface.methods;
}

#endif // TENON_IR_BASE_OPS_TD
