// Inherent data that is plain C++, rather than an attribute.

#ifndef TENON_IR_BASE_PROPERTIES_TD
#define TENON_IR_BASE_PROPERTIES_TD

include "tenon/IR/Base/Attributes.td"

class PropConstraint<Pred pred, string text = ""> : Constraint<pred, text>;

// `$_storage` is the field. The generic form writes it as an attribute.
class Property<string cppType = "", string text = ""> : PropConstraint<TruePred, text> {
  string storageType = cppType;
  string interfaceType = cppType;
  string defaultValue = "";
  string storageTypeValueOverride = "";
  code convertFromStorage = "$_storage";
  code assignToStorage = "$_storage = $_value";
  code convertToAttribute = ?;
  code convertFromAttribute = ?;
  code hashProperty = "";
  code parser = [{
    auto value = ::tenon::thin::FieldParser<}] # storageType # [{>::parse($_parser);
    if (::llvm::failed(value))
      return ::llvm::failure();
    $_storage = std::move(*value);
  }];
  code optionalParser = "";
  code printer = "$_printer << $_storage";
  Property baseProperty = ?;
}

// A property that is written as `attr`, whose plain value it holds.
class PropertyLike<Attr attr, string cppType, string text> : Property<cppType, text> {
  let convertToAttribute = "return " # !subst("$0", "$_storage", attr.constBuilderCall) # ";";
  let convertFromAttribute =
      "auto typed = ::llvm::dyn_cast<" # attr.storageType # ">($_attr);\n"
      "if (!typed" # !if(!isa<SignlessIntegerAttrBase>(attr),
                         " || typed.getType() != " # !subst("$_builder", "::tenon::thin::Builder($_attr.getContext())", attr.valueType.builderCall), "") # ")\n"
      "  return $_diag() << \"expected " # attr.summary # "\";\n"
      "$_storage = static_cast<" # cppType # ">(" # !subst("$_self", "typed", attr.convertFromStorage) # ");\n"
      "return ::llvm::success();";
}

def I32Prop : PropertyLike<I32Attr, "int32_t", "int32_t">;
def I64Prop : PropertyLike<I64Attr, "int64_t", "int64_t">;
def BoolProp : PropertyLike<BoolAttr, "bool", "boolean">;
def StringProp : PropertyLike<StrAttr, "std::string", "string"> {
  let interfaceType = "::llvm::StringRef";
  let assignToStorage = "$_storage = $_value.str()";
  let printer = "$_printer.printString($_storage)";
}

class DefaultValuedProp<Property base, string value> : Property<base.storageType, base.summary> {
  let predicate = base.predicate;
  let interfaceType = base.interfaceType;
  let defaultValue = value;
  let convertFromStorage = base.convertFromStorage;
  let assignToStorage = base.assignToStorage;
  let convertToAttribute = base.convertToAttribute;
  let convertFromAttribute = base.convertFromAttribute;
  let hashProperty = base.hashProperty;
  let parser = base.parser;
  let optionalParser = base.optionalParser;
  let printer = base.printer;
  let baseProperty = base;
}

#endif // TENON_IR_BASE_PROPERTIES_TD
