// Predicates, constraints, traits and dialects: what all else builds on.

#ifndef TENON_IR_BASE_CORE_TD
#define TENON_IR_BASE_CORE_TD

def ins;
def outs;

class Deprecated<string reason> {
  string odsDeprecated = reason;
}
class CppDeprecated<string reason> {
  string odsCppDeprecated = reason;
}

// A C++ parameter with a default.
class CArg<string cppType, string value = ""> {
  string type = cppType;
  string defaultValue = value;
}

class Pred;
class CPred<code condition> : Pred {
  code predExpr = "(" # condition # ")";
}
def TruePred : CPred<"true">;

class PredCombinerKind;
foreach name = ["And", "Or", "Not", "SubstLeaves", "Concat"] in
  def PredCombiner # name : PredCombinerKind;

class CombinedPred<PredCombinerKind combiner, list<Pred> parts> : Pred {
  PredCombinerKind kind = combiner;
  list<Pred> children = parts;
}
class And<list<Pred> parts> : CombinedPred<PredCombinerAnd, parts>;
class Or<list<Pred> parts> : CombinedPred<PredCombinerOr, parts>;
class Neg<Pred part> : CombinedPred<PredCombinerNot, [part]>;
class SubstLeaves<string from, string to, Pred part>
    : CombinedPred<PredCombinerSubstLeaves, [part]> {
  string pattern = from;
  string replacement = to;
}
class Concat<string before, Pred part, string after>
    : CombinedPred<PredCombinerConcat, [part]> {
  string prefix = before;
  string suffix = after;
}

// Applies `pred` to the C++ `subject`.
class PredOn<string subject, Pred pred> : SubstLeaves<"$_self", subject, pred>;
class IsA<string cppClass> : CPred<"::llvm::isa<" # cppClass # ">($_self)">;

class Constraint<Pred pred, string text = ""> {
  Pred predicate = pred;
  string summary = text;
}

// With a `cppFunctionName`, the constraint is generated as a function too.
class AttrTypeConstraint<Pred pred, string text> : Constraint<pred, text> {
  string cppFunctionName = "";
}

class Trait;
class TraitList<list<Trait> members> : Trait {
  list<Trait> traits = members;
}

// The C++ template `cppNamespace::trait`, which takes the class that has it.
class NativeTrait<string name, string entity, code declaration = "",
                  code definition = ""> : Trait {
  string trait = name;
  string cppNamespace = "::tenon::thin::" # entity # "Trait";
  code extraConcreteClassDeclaration = declaration;
  code extraConcreteClassDefinition = definition;
}

// Tells the generator something, and has no C++ of its own.
class GenInternalTrait<string name, string entity> : Trait {
  string trait = "::tenon::thin::" # entity # "Trait::" # name;
}

class PredTrait<string text, Pred pred> : Trait {
  string summary = text;
  Pred predicate = pred;
}

class InterfaceTrait<string name> : NativeTrait<"", ""> {
  let trait = name # "::Trait";
  let cppNamespace = "";
}

class InterfaceMethod<string text, string returns, string methodName,
                      dag args = (ins), code methodBody = "",
                      code defaultImplementation = ""> {
  string description = text;
  string returnType = returns;
  string name = methodName;
  dag arguments = args;
  code body = methodBody;
  code defaultBody = defaultImplementation;
}
class StaticInterfaceMethod<string text, string returns, string methodName,
                            dag args = (ins), code methodBody = "",
                            code defaultImplementation = "">
    : InterfaceMethod<text, returns, methodName, args, methodBody,
                      defaultImplementation>;

class Interface<string name, list<Interface> bases = []> {
  string cppInterfaceName = name;
  string cppNamespace = "";
  string description = "";
  list<Interface> baseInterfaces = bases;
  list<InterfaceMethod> methods = [];
  code extraClassDeclaration = "";
  code extraSharedClassDeclaration = "";
  code extraTraitClassDeclaration = "";
  code extraClassOf = "";
  code verify = "";
  bit verifyWithRegions = 0;
}

// Declares the methods that have no default, and those in `overridden`.
class DeclareInterfaceMethods<list<string> overridden = []> {
  list<string> alwaysOverriddenMethods = overridden;
}

class Dialect {
  string name = ?;
  string summary = ?;
  string description = ?;
  string cppNamespace = name;
  list<string> dependentDialects = [];
  dag discardableAttrs = (ins);
  code extraClassDeclaration = "";
  bit hasCanonicalizer = 0;
  bit hasConstantMaterializer = 0;
  bit hasNonDefaultDestructor = 0;
  bit hasOperationAttrVerify = 0;
  bit hasRegionArgAttrVerify = 0;
  bit hasRegionResultAttrVerify = 0;
  bit useDefaultAttributePrinterParser = 0;
  bit useDefaultTypePrinterParser = 0;
}

#endif // TENON_IR_BASE_CORE_TD
