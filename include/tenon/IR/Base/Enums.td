// Enums, and attributes that hold one.

#ifndef TENON_IR_BASE_ENUMS_TD
#define TENON_IR_BASE_ENUMS_TD

include "tenon/IR/Base/Defs.td"

class EnumCase<string cppName, int number, string spelling, int numBits> {
  string symbol = cppName;
  int value = number;
  string str = spelling;
  int width = numBits;
}
class BitEnumCaseBase<string cppName, int number, string spelling, int numBits>
    : EnumCase<cppName, number, spelling, numBits>;
class BitEnumCaseNone<string cppName, string spelling, int numBits>
    : BitEnumCaseBase<cppName, 0, spelling, numBits>;
class BitEnumCaseBit<string cppName, int position, string spelling, int numBits>
    : BitEnumCaseBase<cppName, !shl(1, position), spelling, numBits> {
  int bitPosition = position;
}
class BitEnumCaseGroup<string cppName, list<BitEnumCaseBase> members, string spelling = cppName>
    : BitEnumCaseBase<cppName, !foldl(0, members, all, each, !or(all, each.value)), spelling,
                      !head(members).width>;

class EnumInfo<string name, string text, list<EnumCase> cases, int numBits> {
  string className = name;
  string summary = text;
  string description = "";
  string cppNamespace = "";
  string cppType = cppNamespace # "::" # name;
  list<EnumCase> enumerants = cases;
  int bitwidth = numBits;
  string underlyingType = "uint" # numBits # "_t";
  string underlyingToSymbolFnName = "symbolize" # name;
  string stringToSymbolFnName = "symbolize" # name;
  string symbolToStringFnName = "stringify" # name;
  string symbolToStringFnRetType = "::llvm::StringRef";
  string maxEnumValFnName = "getMaxEnumValFor" # name;
}
class IntEnum<string name, string text, list<EnumCase> cases, int numBits>
    : EnumInfo<name, text, cases, numBits>;
class BitEnumBase {
  string separator = "|";
  bit printBitEnumPrimaryGroups = 0;
  bit printBitEnumQuoted = 0;
}
class BitEnum<string name, string text, list<EnumCase> cases, int numBits>
    : EnumInfo<name, text, cases, numBits>, BitEnumBase {
  let symbolToStringFnRetType = "std::string";
}

// An enum that is also a constraint on an integer attribute.
class EnumAttrInfo<string name, string text, list<EnumCase> cases, int numBits>
    : EnumInfo<name, text, cases, numBits>, Attr<TruePred, text> {
  bit genSpecializedAttr = 1;
  string specializedAttrClassName = name # "Attr";
  defvar plain = SignlessIntegerAttrBase<I<numBits>, "">;
  let storageType = !if(genSpecializedAttr, cppNamespace # "::" # specializedAttrClassName,
                        plain.storageType);
  let returnType = cppType;
  let valueType = I<numBits>;
  let predicate = And<[plain.predicate, CPred<
      cppNamespace # "::" # underlyingToSymbolFnName # "(static_cast<" # underlyingType #
      ">(::llvm::cast<::tenon::thin::IntegerAttr>($_self).getUInt())).has_value()">]>;
  let convertFromStorage = "static_cast<" # cppType # ">($_self.getUInt())";
  let constBuilderCall = "::llvm::cast<" # storageType # ">(" #
                         !subst("$0", "static_cast<int64_t>($0)", plain.constBuilderCall) # ")";
}
class IntEnumAttr<int numBits, string name, string text, list<EnumCase> cases>
    : EnumAttrInfo<name, text, cases, numBits>;
class BitEnumAttr<int numBits, string name, string text, list<EnumCase> cases>
    : EnumAttrInfo<name, text, cases, numBits>, BitEnumBase {
  let symbolToStringFnRetType = "std::string";
  let printBitEnumQuoted = 1;
}

class I32Enum<string name, string text, list<EnumCase> cases>
    : IntEnum<name, text, cases, 32>;
class I32EnumAttr<string name, string text, list<EnumCase> cases>
    : IntEnumAttr<32, name, text, cases>;
class I32BitEnum<string name, string text, list<EnumCase> cases>
    : BitEnum<name, text, cases, 32>;
class I32BitEnumAttr<string name, string text, list<EnumCase> cases>
    : BitEnumAttr<32, name, text, cases>;
class I32EnumCase<string name, int number, string spelling = name>
    : EnumCase<name, number, spelling, 32>;
class I32EnumAttrCase<string name, int number, string spelling = name>
    : I32EnumCase<name, number, spelling>;
class I32BitEnumCaseNone<string name, string spelling = name>
    : BitEnumCaseNone<name, spelling, 32>;
class I32BitEnumAttrCaseNone<string name, string spelling = name>
    : I32BitEnumCaseNone<name, spelling>;
class I32BitEnumCaseBit<string name, int position, string spelling = name>
    : BitEnumCaseBit<name, position, spelling, 32>;
class I32BitEnumAttrCaseBit<string name, int position, string spelling = name>
    : I32BitEnumCaseBit<name, position, spelling>;
class I32BitEnumAttrCaseGroup<string name, list<BitEnumCaseBase> members, string spelling = name>
    : BitEnumCaseGroup<name, members, spelling>;

class I64Enum<string name, string text, list<EnumCase> cases>
    : IntEnum<name, text, cases, 64>;
class I64EnumAttr<string name, string text, list<EnumCase> cases>
    : IntEnumAttr<64, name, text, cases>;
class I64BitEnum<string name, string text, list<EnumCase> cases>
    : BitEnum<name, text, cases, 64>;
class I64BitEnumAttr<string name, string text, list<EnumCase> cases>
    : BitEnumAttr<64, name, text, cases>;
class I64EnumCase<string name, int number, string spelling = name>
    : EnumCase<name, number, spelling, 64>;
class I64EnumAttrCase<string name, int number, string spelling = name>
    : I64EnumCase<name, number, spelling>;
class I64BitEnumCaseNone<string name, string spelling = name>
    : BitEnumCaseNone<name, spelling, 64>;
class I64BitEnumAttrCaseNone<string name, string spelling = name>
    : I64BitEnumCaseNone<name, spelling>;
class I64BitEnumCaseBit<string name, int position, string spelling = name>
    : BitEnumCaseBit<name, position, spelling, 64>;
class I64BitEnumAttrCaseBit<string name, int position, string spelling = name>
    : I64BitEnumCaseBit<name, position, spelling>;
class I64BitEnumAttrCaseGroup<string name, list<BitEnumCaseBase> members, string spelling = name>
    : BitEnumCaseGroup<name, members, spelling>;

class EnumParameter<EnumInfo info> : AttrParameter<info.cppType, "an enum of type " # info.className>;

// An attribute of the dialect, written `#dialect<name case>` by default.
class EnumAttr<Dialect owner, EnumInfo info, string name = "", list<Trait> defTraits = []>
    : AttrDef<owner, info.className, defTraits> {
  EnumInfo enum = info;
  let summary = info.summary;
  let mnemonic = name;
  let parameters = (ins EnumParameter<info>:$value);
  let assemblyFormat = "$value";
  let returnType = info.cppType;
  let convertFromStorage = "$_self.getValue()";
  let constBuilderCall = cppType # "::get($_ctxt, $0)";
}

#endif // TENON_IR_BASE_ENUMS_TD
