// A dialect's own types and attributes, and interfaces for them.

#ifndef TENON_IR_BASE_DEFS_TD
#define TENON_IR_BASE_DEFS_TD

include "tenon/IR/Base/Attributes.td"

class NativeAttrTrait<string name, code declaration = "", code definition = "">
    : NativeTrait<name, "Attribute", declaration, definition>;
class NativeTypeTrait<string name, code declaration = "", code definition = "">
    : NativeTrait<name, "Type", declaration, definition>;
class PredAttrTrait<string text, Pred pred> : PredTrait<text, pred>;
class PredTypeTrait<string text, Pred pred> : PredTrait<text, pred>;

// These are constraints too. Their namespace is set after their base classes
// are, so the fields that need it are set here.
class TypeInterface<string name, list<Interface> bases = []>
    : Interface<name, bases>, InterfaceTrait<name>, Type<TruePred, name # " instance"> {
  let cppType = cppNamespace # "::" # name;
  let predicate = IsA<cppType>;
}
class AttrInterface<string name, list<Interface> bases = []>
    : Interface<name, bases>, InterfaceTrait<name>, Attr<TruePred, name # " instance"> {
  let storageType = cppNamespace # "::" # name;
  let returnType = storageType;
  let convertFromStorage = "$_self";
  let predicate = IsA<storageType>;
}

class DeclareTypeInterfaceMethods<TypeInterface interface, list<string> overridden = []>
    : DeclareInterfaceMethods<overridden>,
      TypeInterface<interface.cppInterfaceName, interface.baseInterfaces> {
  let cppNamespace = interface.cppNamespace;
  let methods = interface.methods;
}
class DeclareAttrInterfaceMethods<AttrInterface interface, list<string> overridden = []>
    : DeclareInterfaceMethods<overridden>,
      AttrInterface<interface.cppInterfaceName, interface.baseInterfaces> {
  let cppNamespace = interface.cppNamespace;
  let methods = interface.methods;
}

// Both a constraint, and the trait of an attribute that has `getType()`.
def TypedAttrInterface
    : NativeTrait<"TypedAttr::Trait", "">, BuiltinAttr<"TypedAttr", "TypedAttr instance"> {
  let cppNamespace = "::tenon::thin";
  let valueType = ?;
}

class AttrOrTypeBuilder<dag params, code statements = "", string returns = ""> {
  dag dagParams = params;
  code body = statements;
  string returnType = returns;
  bit hasInferredContextParam = 0;
}
class TypeBuilder<dag params, code statements = "", string returns = "">
    : AttrOrTypeBuilder<params, statements, returns>;
class AttrBuilder<dag params, code statements = "", string returns = "">
    : AttrOrTypeBuilder<params, statements, returns>;
let hasInferredContextParam = 1 in {
  class TypeBuilderWithInferredContext<dag params, code statements = "", string returns = "">
      : TypeBuilder<params, statements, returns>;
  class AttrBuilderWithInferredContext<dag params, code statements = "", string returns = "">
      : AttrBuilder<params, statements, returns>;
}

class AttrOrTypeDef<string className, list<Trait> defTraits, string baseClass> {
  string cppClassName = className;
  string cppBaseClassName = baseClass;
  list<Trait> traits = defTraits;
  dag parameters = (ins);
  string mnemonic = ?;
  string assemblyFormat = ?;
  bit hasCustomAssemblyFormat = 0;
  list<AttrOrTypeBuilder> builders = ?;
  bit skipDefaultBuilders = 0;
  bit genAccessors = 1;
  bit genVerifyDecl = 0;
  bit genStorageClass = 1;
  bit hasStorageCustomConstructor = 0;
  string storageClass = className # "Storage";
  string storageNamespace = "detail";
  code extraClassDeclaration = "";
  code extraClassDefinition = "";
}

class TypeDef<Dialect owner, string name, list<Trait> defTraits = [],
              string baseClass = "::tenon::thin::Type">
    : DialectType<owner, TruePred>, AttrOrTypeDef<name # "Type", defTraits, baseClass> {
  string typeName = owner.name # "." # mnemonic;
  let cppType = owner.cppNamespace # "::" # cppClassName;
  let predicate = IsA<cppType>;
  let builderCall = !if(!empty(parameters), cppType # "::get($_ctxt)", "");
}

class AttrDef<Dialect owner, string name, list<Trait> defTraits = [],
              string baseClass = "::tenon::thin::Attribute">
    : DialectAttr<owner, TruePred>, AttrOrTypeDef<name # "Attr", defTraits, baseClass> {
  string attrName = owner.name # "." # mnemonic;
  string cppType = owner.cppNamespace # "::" # cppClassName;
  let storageType = cppType;
  let returnType = cppType;
  let convertFromStorage = "$_self";
  let predicate = IsA<cppType>;
}

class AttrOrTypeParameter<string type, string text, string accessorType = ""> {
  string cppType = type;
  string summary = text;
  string cppAccessorType = !if(!empty(accessorType), type, accessorType);
  string cppStorageType = type;
  string convertFromStorage = "$_self";
  code allocator = ?;
  code comparator = ?;
  code parser = ?;
  code printer = ?;
  string defaultValue = ?;
}
class AttrParameter<string type, string text, string accessorType = "">
    : AttrOrTypeParameter<type, text, accessorType>;
class TypeParameter<string type, string text, string accessorType = "">
    : AttrOrTypeParameter<type, text, accessorType>;

class DefaultValuedParameter<string type, string value, string text = "">
    : AttrOrTypeParameter<type, text> {
  let defaultValue = value;
}
class OptionalParameter<string type, string text = "">
    : DefaultValuedParameter<type, type # "()", text>;

class CopiedParameter<string type, string owningType, string text>
    : AttrOrTypeParameter<type, text> {
  let cppStorageType = owningType;
  let allocator = "$_dst = $_allocator.copyInto($_self);";
}
class StringRefParameter<string text = "", string value = "">
    : CopiedParameter<"::llvm::StringRef", "std::string", text> {
  let printer = "$_printer.printString($_self);";
  let defaultValue = value;
}
class ArrayRefParameter<string element, string text = "">
    : CopiedParameter<"::llvm::ArrayRef<" # element # ">", "::llvm::SmallVector<" # element # ">", text>;
class OptionalArrayRefParameter<string element, string text = ""> : ArrayRefParameter<element, text> {
  let defaultValue = cppStorageType # "()";
  let comparator = cppType # "($_lhs) == " # cppType # "($_rhs)";
}

class AttributeSelfTypeParameter<string text, string type = "::tenon::thin::Type">
    : AttrOrTypeParameter<type, text> {
  let defaultValue = !if(!eq(type, "::tenon::thin::Type"), "::tenon::thin::NoneType::get($_ctxt)", "");
}

#endif // TENON_IR_BASE_DEFS_TD
