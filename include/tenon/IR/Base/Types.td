// Constraints on types.

#ifndef TENON_IR_BASE_TYPES_TD
#define TENON_IR_BASE_TYPES_TD

include "tenon/IR/Base/Core.td"

class TypeConstraint<Pred pred, string text = "",
                     string cppClass = "::tenon::thin::Type">
    : AttrTypeConstraint<pred, text> {
  string cppType = cppClass;
}

class Type<Pred pred, string text = "", string cppClass = "::tenon::thin::Type">
    : TypeConstraint<pred, text, cppClass> {
  string description = "";
  string builderCall = "";
}

// A second base class, for a constraint that only one type satisfies.
class BuildableType<code call> {
  code builderCall = call;
}

class TypeAlias<Type base, string text = base.summary>
    : Type<base.predicate, text, base.cppType> {
  let builderCall = base.builderCall;
}

class DialectType<Dialect owner, Pred pred, string text = "",
                  string cppClass = "::tenon::thin::Type">
    : Type<pred, text, cppClass> {
  Dialect dialect = owner;
}

class Variadic<Type element>
    : TypeConstraint<element.predicate, "variadic of " # element.summary,
                     element.cppType> {
  Type baseType = element;
}
class VariadicOfVariadic<Type element, string sizesAttr> : Variadic<element> {
  string segmentAttrName = sizesAttr;
}
class Optional<Type element>
    : TypeConstraint<element.predicate, element.summary, element.cppType> {
  Type baseType = element;
}

def AnyType : Type<TruePred, "any type">;

class AnyTypeOf<list<Type> choices, string text = "",
                string cppClass = "::tenon::thin::Type">
    : Type<Or<!foreach(each, choices, each.predicate)>,
           !if(!empty(text),
               !interleave(!foreach(each, choices, each.summary), " or "), text),
           cppClass>;

class ConfinedType<Type base, list<Pred> preds, string text = "",
                   string cppClass = base.cppType>
    : Type<And<[base.predicate] # preds>, text, cppClass>;

class BuiltinType<string cppClass, string text, code test = "">
    : Type<!if(!empty(test), IsA<"::tenon::thin::" # cppClass>, CPred<"$_self." # test>),
           text, "::tenon::thin::" # cppClass>;

def NoneType : BuiltinType<"NoneType", "none type">,
               BuildableType<"$_builder.getNoneType()">;
def Index : BuiltinType<"IndexType", "index">,
            BuildableType<"$_builder.getIndexType()">;
def FunctionType : BuiltinType<"FunctionType", "function type">;
def AnyInteger : BuiltinType<"IntegerType", "integer">;
def AnySignlessInteger
    : BuiltinType<"IntegerType", "signless integer", "isSignlessInteger()">;
def AnySignedInteger
    : BuiltinType<"IntegerType", "signed integer", "isSignedInteger()">;
def AnyUnsignedInteger
    : BuiltinType<"IntegerType", "unsigned integer", "isUnsignedInteger()">;
def AnySignlessIntegerOrIndex
    : BuiltinType<"Type", "signless integer or index", "isSignlessIntOrIndex()">;
def AnyFloat : BuiltinType<"FloatType", "floating-point">;

class SizedInteger<int width, string sign>
    : BuiltinType<"IntegerType", width # "-bit " # !tolower(sign) # " integer",
                  "is" # sign # "Integer() && $_self.isInteger(" # width # ")">,
      BuildableType<"$_builder.getIntegerType(" # width #
                    !cond(!eq(sign, "Signed"): ", true",
                          !eq(sign, "Unsigned"): ", false", true: "") # ")"> {
  int bitwidth = width;
}
class I<int width> : SizedInteger<width, "Signless">;
class SI<int width> : SizedInteger<width, "Signed">;
class UI<int width> : SizedInteger<width, "Unsigned">;
foreach width = [1, 8, 16, 32, 64] in {
  def I # width : I<width>;
  def SI # width : SI<width>;
  def UI # width : UI<width>;
}

class F<int width>
    : BuiltinType<"FloatType", width # "-bit float", "isF" # width # "()">,
      BuildableType<"$_builder.getF" # width # "Type()"> {
  int bitwidth = width;
}
foreach width = [16, 32, 64] in
  def F # width : F<width>;
def BF16 : BuiltinType<"FloatType", "bfloat16 type", "isBF16()">,
           BuildableType<"$_builder.getBF16Type()">;

defvar AsShaped = "::llvm::cast<::tenon::thin::ShapedType>($_self)";
def HasStaticShapePred : CPred<AsShaped # ".hasStaticShape()">;

// A shaped type of the class `cppClass` whose elements are among `elements`.
class ShapedOf<list<Type> elements, string cppClass, string noun,
               list<Pred> preds = []>
    : Type<And<[IsA<"::tenon::thin::" # cppClass>,
                PredOn<AsShaped # ".getElementType()",
                       AnyTypeOf<elements>.predicate>] # preds>,
           noun # " of " # AnyTypeOf<elements>.summary # " values",
           "::tenon::thin::" # cppClass>;

class TensorOf<list<Type> elements> : ShapedOf<elements, "TensorType", "tensor">;
class RankedTensorOf<list<Type> elements>
    : ShapedOf<elements, "RankedTensorType", "ranked tensor">;
class StaticShapeTensorOf<list<Type> elements>
    : ShapedOf<elements, "RankedTensorType", "statically shaped tensor",
               [HasStaticShapePred]>;
class MemRefOf<list<Type> elements> : ShapedOf<elements, "MemRefType", "memref">;
class RankedOrUnrankedMemRefOf<list<Type> elements>
    : ShapedOf<elements, "BaseMemRefType", "ranked or unranked memref">;
class VectorOfAnyRankOf<list<Type> elements>
    : ShapedOf<elements, "VectorType", "vector">;

def AnyShaped : ShapedOf<[AnyType], "ShapedType", "shaped">;
def AnyTensor : TensorOf<[AnyType]>;
def AnyRankedTensor : RankedTensorOf<[AnyType]>;
def AnyStaticShapeTensor : StaticShapeTensorOf<[AnyType]>;
def AnyMemRef : MemRefOf<[AnyType]>;
def AnyRankedOrUnrankedMemRef : RankedOrUnrankedMemRefOf<[AnyType]>;
def AnyVectorOfAnyRank : VectorOfAnyRankOf<[AnyType]>;

// `element` itself, or a vector or tensor of it.
class TypeOrValueSemanticsContainer<Type element, string text>
    : Type<And<[Neg<IsA<"::tenon::thin::BaseMemRefType">>,
                PredOn<"::tenon::thin::getElementTypeOrSelf($_self)", element.predicate>]>,
           text>;

def BoolLike : TypeOrValueSemanticsContainer<I1, "bool-like">;
def SignlessIntegerLike
    : TypeOrValueSemanticsContainer<AnySignlessInteger, "signless-integer-like">;
def SignlessIntegerOrIndexLike
    : TypeOrValueSemanticsContainer<AnySignlessIntegerOrIndex,
                                    "signless-integer-like">;
def FloatLike : TypeOrValueSemanticsContainer<AnyFloat, "floating-point-like">;

#endif // TENON_IR_BASE_TYPES_TD
