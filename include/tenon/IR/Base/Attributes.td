// Constraints on attributes, with their C++ values.

#ifndef TENON_IR_BASE_ATTRIBUTES_TD
#define TENON_IR_BASE_ATTRIBUTES_TD

include "tenon/IR/Base/Types.td"

class AttrConstraint<Pred pred, string text = ""> : AttrTypeConstraint<pred, text>;

class Attr<Pred pred, string text = ""> : AttrConstraint<pred, text> {
  string description = "";
  code storageType = "::tenon::thin::Attribute";
  // The plain C++ value, how to get it, and how to build the attribute from it.
  code returnType = ?;
  code convertFromStorage = "$_self.getValue()";
  string constBuilderCall = ?;
  string defaultValue = ?;
  // The attribute's own type, if it is always the same.
  Type valueType = ?;
  bit isOptional = 0;
  // The constraint that this one wraps.
  Attr baseAttr = ?;
  string cppNamespace = "";
}

class DialectAttr<Dialect owner, Pred pred, string text = ""> : Attr<pred, text> {
  Dialect dialect = owner;
  let cppNamespace = owner.cppNamespace;
}

class WrappedAttr<Attr base, Pred pred = base.predicate, string text = base.summary>
    : Attr<pred, text> {
  let storageType = base.storageType;
  let returnType = base.returnType;
  let convertFromStorage = base.convertFromStorage;
  let constBuilderCall = base.constBuilderCall;
  let defaultValue = base.defaultValue;
  let valueType = base.valueType;
  let isOptional = base.isOptional;
  let baseAttr = base;
}

class OptionalAttr<Attr base> : WrappedAttr<base> {
  let returnType = "::std::optional<" # base.returnType # ">";
  let convertFromStorage =
      "$_self ? " # returnType # "(" # base.convertFromStorage # ") : ::std::nullopt";
  let constBuilderCall = ?;
  let defaultValue = ?;
  let isOptional = 1;
}

// The op holds the default, where it is given no other value.
class DefaultValuedAttr<Attr base, string value> : WrappedAttr<base> {
  let defaultValue = value;
}
// The attribute stays unset, and its getter gives the default.
class DefaultValuedOptionalAttr<Attr base, string value>
    : DefaultValuedAttr<base, value> {
  let isOptional = 1;
}
class DefaultValuedStrAttr<Attr base, string text>
    : DefaultValuedAttr<base, "\"" # text # "\"">;

class ConfinedAttr<Attr base, list<AttrConstraint> limits>
    : WrappedAttr<base, And<[base.predicate] # !foreach(each, limits, each.predicate)>,
                  !interleave([base.summary] # !foreach(each, limits, each.summary), " ")>;

// An attribute class that is its own value.
class BuiltinAttr<string cppClass, string text, list<Pred> preds = []>
    : Attr<And<[IsA<"::tenon::thin::" # cppClass>] # preds>, text> {
  let storageType = "::tenon::thin::" # cppClass;
  let returnType = storageType;
  let convertFromStorage = "$_self";
  let valueType = NoneType;
}

class AttrWithValue<string cppClass, string text, string value, string build,
                    list<Pred> preds = [], string get = "getValue()">
    : BuiltinAttr<cppClass, text, preds> {
  let returnType = value;
  let convertFromStorage = "$_self." # get;
  let constBuilderCall = build;
}

def AnyAttr : BuiltinAttr<"Attribute", "any attribute"> {
  let predicate = TruePred;
  let valueType = ?;
}

class AnyAttrOf<list<Attr> choices, string text = "">
    : BuiltinAttr<"Attribute",
                  !if(!empty(text),
                      !interleave(!foreach(each, choices, each.summary), " or "), text),
                  [Or<!foreach(each, choices, each.predicate)>]> {
  let valueType = ?;
}

def UnitAttr : AttrWithValue<"UnitAttr", "unit attribute", "bool",
                             "($0) ? $_builder.getUnitAttr() : nullptr"> {
  let convertFromStorage = "$_self != nullptr";
  let defaultValue = "false";
  let isOptional = 1;
}

def BoolAttr
    : AttrWithValue<"BoolAttr", "bool attribute", "bool", "$_builder.getBoolAttr($0)"> {
  let valueType = I1;
}

class NumberAttr<string cppClass, Type type, string text, string value, string get>
    : AttrWithValue<cppClass, text, value,
                    "$_builder.get" # cppClass # "(" # type.builderCall # ", $0)",
                    [PredOn<"::llvm::cast<::tenon::thin::" # cppClass # ">($_self).getType()",
                            type.predicate>],
                    get> {
  let valueType = type;
}

class SignlessIntegerAttrBase<I type, string text>
    : NumberAttr<"IntegerAttr", type, text, "uint" # !if(!lt(type.bitwidth, 8), 8, type.bitwidth) # "_t",
                 "getValue().getZExtValue()">;
foreach width = [8, 16, 32, 64] in {
  def I # width # Attr
      : SignlessIntegerAttrBase<I<width>, width # "-bit signless integer attribute">;
  def SI # width # Attr
      : NumberAttr<"IntegerAttr", SI<width>, width # "-bit signed integer attribute",
                   "int" # width # "_t", "getValue().getSExtValue()">;
  def UI # width # Attr
      : NumberAttr<"IntegerAttr", UI<width>, width # "-bit unsigned integer attribute",
                   "uint" # width # "_t", "getValue().getZExtValue()">;
}
def IndexAttr : NumberAttr<"IntegerAttr", Index, "index attribute", "::llvm::APInt", "getValue()">;
foreach width = [32, 64] in
  def F # width # Attr : NumberAttr<"FloatAttr", F<width>, width # "-bit float attribute",
                                    "::llvm::APFloat", "getValue()">;

class StringBasedAttr<Pred pred, string text>
    : AttrWithValue<"StringAttr", text, "::llvm::StringRef", "$_builder.getStringAttr($0)", [pred]>;
def StrAttr : StringBasedAttr<TruePred, "string attribute">;
def SymbolNameAttr : StringBasedAttr<TruePred, "string attribute">;

class TypeAttrOf<Type type>
    : AttrWithValue<"TypeAttr", "type attribute of " # type.summary, type.cppType,
                    "::tenon::thin::TypeAttr::get($0)",
                    [PredOn<"::llvm::cast<::tenon::thin::TypeAttr>($_self).getValue()", type.predicate>]> {
  let convertFromStorage = "::llvm::cast<" # type.cppType # ">($_self.getValue())";
}
def TypeAttr : TypeAttrOf<AnyType> {
  let summary = "any type attribute";
  let convertFromStorage = "$_self.getValue()";
}

def SymbolRefAttr : BuiltinAttr<"SymbolRefAttr", "symbol reference attribute">;
def FlatSymbolRefAttr
    : AttrWithValue<"FlatSymbolRefAttr", "flat symbol reference attribute", "::llvm::StringRef",
                    "::tenon::thin::SymbolRefAttr::get($_ctxt, $0)">;
def DictionaryAttr : BuiltinAttr<"DictionaryAttr", "dictionary of named attribute values"> {
  let constBuilderCall = "$_builder.getDictionaryAttr($0)";
}
def ArrayAttr : BuiltinAttr<"ArrayAttr", "array attribute"> {
  let constBuilderCall = "$_builder.getArrayAttr($0)";
}

class TypedArrayAttrBase<Attr element, string text>
    : BuiltinAttr<"ArrayAttr", text, [
        Concat<"::llvm::all_of(::llvm::cast<::tenon::thin::ArrayAttr>($_self), "
               "[](::tenon::thin::Attribute element) { return ",
               PredOn<"element", element.predicate>, "; })">]>;
def I32ArrayAttr : TypedArrayAttrBase<I32Attr, "32-bit integer array attribute"> {
  let constBuilderCall = "$_builder.getI32ArrayAttr($0)";
}
def I64ArrayAttr : TypedArrayAttrBase<I64Attr, "64-bit integer array attribute"> {
  let constBuilderCall = "$_builder.getI64ArrayAttr($0)";
}
def StrArrayAttr : TypedArrayAttrBase<StrAttr, "string array attribute"> {
  let constBuilderCall = "$_builder.getStrArrayAttr($0)";
}
def DictArrayAttr : TypedArrayAttrBase<DictionaryAttr, "Array of dictionary attributes">;

class DenseArrayAttrBase<string cppClass, string element, string elementName>
    : AttrWithValue<cppClass, elementName # " dense array attribute",
                    "::llvm::ArrayRef<" # element # ">",
                    "::tenon::thin::" # cppClass # "::get($_ctxt, $0)"> {
  let convertFromStorage = "$_self";
  let valueType = ?;
}
def DenseBoolArrayAttr : DenseArrayAttrBase<"DenseBoolArrayAttr", "bool", "i1">;
foreach width = [8, 16, 32, 64] in
  def DenseI # width # ArrayAttr
      : DenseArrayAttrBase<"DenseI" # width # "ArrayAttr", "int" # width # "_t", "i" # width>;
def DenseF32ArrayAttr : DenseArrayAttrBase<"DenseF32ArrayAttr", "float", "f32">;
def DenseF64ArrayAttr : DenseArrayAttrBase<"DenseF64ArrayAttr", "double", "f64">;

class IntLimit<string test, string text>
    : AttrConstraint<CPred<"::llvm::cast<::tenon::thin::IntegerAttr>($_self).getValue()." # test>, text>;
class IntMinValue<int n> : IntLimit<"sge(" # n # ")", "whose minimum value is " # n>;
class IntMaxValue<int n> : IntLimit<"sle(" # n # ")", "whose maximum value is " # n>;
def IntNonNegative : IntLimit<"isNonNegative()", "whose value is non-negative">;
def IntPositive : IntLimit<"isStrictlyPositive()", "whose value is positive">;

// The constraints on arrays take plain and dense ones alike.
defvar ArrayElements = "::tenon::thin::getArrayElements($_self)";

class ArrayLimit<string test, string text>
    : AttrConstraint<CPred<ArrayElements # ".size() " # test>, text>;
class ArrayMinCount<int n> : ArrayLimit<">= " # n, "with at least " # n # " elements">;
class ArrayMaxCount<int n> : ArrayLimit<"<= " # n, "with at most " # n # " elements">;
class ArrayCount<int n> : ArrayLimit<"== " # n, "with exactly " # n # " elements">;
class DenseArrayMinCt<int n> : ArrayMinCount<n>;
class DenseArrayMaxCt<int n> : ArrayMaxCount<n>;
class DenseArrayCount<int n> : ArrayCount<n>;

// `limit` is a constraint on integers, such as `IntPositive`.
class IntElementPred<string element, AttrConstraint limit>
    : PredOn<element, And<[IsA<"::tenon::thin::IntegerAttr">, limit.predicate]>>;
class IntArrayElems<AttrConstraint limit>
    : AttrConstraint<Concat<!strconcat("::llvm::all_of(", ArrayElements,
                                       ", [](::tenon::thin::Attribute element) { return "),
                            IntElementPred<"element", limit>, "; })">,
                     "with only elements " # limit.summary>;
class IntArrayNthElem<int index, AttrConstraint limit>
    : AttrConstraint<And<[ArrayMinCount<!add(index, 1)>.predicate,
                          IntElementPred<ArrayElements # "[" # index # "]", limit>]>,
                     "with an element " # index # " " # limit.summary>;
class IntArrayNthElemEq<int index, int n>
    : IntArrayNthElem<index, IntLimit<"trySExtValue() == " # n, "whose value is " # n>>;
class IntArrayNthElemMinValue<int index, int n> : IntArrayNthElem<index, IntMinValue<n>>;
class IntArrayNthElemMaxValue<int index, int n> : IntArrayNthElem<index, IntMaxValue<n>>;

def DenseIndexArrayAttr : DenseArrayAttrBase<"DenseIndexArrayAttr", "int64_t", "index">;
def UntypedIntAttr
    : AttrWithValue<"UntypedIntAttr", "integer attribute without a type", "int64_t",
                    "::tenon::thin::UntypedIntAttr::get($_ctxt, $0)"> {
  let valueType = ?;
}

#endif // TENON_IR_BASE_ATTRIBUTES_TD
