// Writes enums and the functions that convert, parse and print them.

#include "Emit/Emit.h"
#include "Plan/Additions.h"

#include "llvm/ADT/bit.h"

namespace tenon::tblgen {

// Nothing in the declarations instantiates `std::optional`, which would take
// longer than all the rest. Hence also the parameter `T` of the parsers.
static constexpr StringRef conversionDecls =
    R"(::std::optional<${Enum}> ${fromInt}(${Int});
::std::optional<${Enum}> ${fromString}(::llvm::StringRef);
${String} ${toString}(${Enum});
inline ${String} stringifyEnum(${Enum} value) { return ${toString}(value); }

template <typename EnumType>
::std::optional<EnumType> symbolizeEnum(::llvm::StringRef);
template <>
::std::optional<${Enum}> symbolizeEnum<${Enum}>(::llvm::StringRef);
)";

static constexpr StringRef symbolizeDef = R"(
template <>
::std::optional<${Enum}> symbolizeEnum<${Enum}>(::llvm::StringRef text) {
  return ${fromString}(text);
}
)";

static constexpr StringRef bitOperator =
    R"(inline constexpr ${Enum} operator${op}(${Enum} a, ${Enum} b) {
  return static_cast<${Enum}>(static_cast<${Int}>(a) ${op} static_cast<${Int}>(b));
}
inline constexpr ${Enum} &operator${op}=(${Enum} &a, ${Enum} b) { return a = a ${op} b; }
)";

static constexpr StringRef bitFunctions =
    R"(inline constexpr ${Enum} operator~(${Enum} bits) {
  return static_cast<${Enum}>(~static_cast<${Int}>(bits) & ${mask});
}
inline constexpr bool bitEnumContainsAll(${Enum} bits, ${Enum} bit) { return (bits & bit) == bit; }
inline constexpr bool bitEnumContainsAny(${Enum} bits, ${Enum} bit) { return (bits & bit) != ${Enum}(); }
inline constexpr ${Enum} bitEnumClear(${Enum} bits, ${Enum} bit) { return bits & ~bit; }
inline constexpr ${Enum} bitEnumSet(${Enum} bits, ${Enum} bit, bool value = true) {
  return value ? bits | bit : bitEnumClear(bits, bit);
}
)";

static constexpr StringRef attrDecl = R"(
class ${Attr} : public ${ir}::IntegerAttr {
public:
  using ValueType = ${Enum};
  using ${ir}::IntegerAttr::IntegerAttr;
  static bool classof(${ir}::Attribute attr);
  static ${Attr} get(${ir}::MLIRContext *context, ${Enum} value);
  ${Enum} getValue() const;
};
)";

static constexpr StringRef attrDefs = R"(
bool ${Attr}::classof(${ir}::Attribute attr) {
  auto integer = ::llvm::dyn_cast<${ir}::IntegerAttr>(attr);
  return integer && integer.getType().isSignlessInteger(${width}) &&
         ${fromInt}(static_cast<${Int}>(integer.getValue().getZExtValue()));
}

${Attr} ${Attr}::get(${ir}::MLIRContext *context, ${Enum} value) {
  return ::llvm::cast<${Attr}>(${ir}::IntegerAttr::get(
      ${ir}::IntegerType::get(context, ${width}),
      ::llvm::APInt(${width}, static_cast<uint${width}_t>(value))));
}

${Enum} ${Attr}::getValue() const {
  return static_cast<${Enum}>(${ir}::IntegerAttr::getValue().getZExtValue());
}
)";

static constexpr StringRef fieldParsers = R"(template <typename T, typename>
struct FieldParser;

template <>
struct FieldParser<::std::optional<${Full}>, ::std::optional<${Full}>> {
  template <typename ParserT, typename T = ::std::optional<${Full}>>
  static ::llvm::FailureOr<T> parse(ParserT &parser) {
${body}  }
};

template <>
struct FieldParser<${Full}, ${Full}> {
  template <typename ParserT, typename T = ${Full}>
  static ::llvm::FailureOr<T> parse(ParserT &parser) {
    auto loc = parser.getCurrentLocation();
    auto value = FieldParser<::std::optional<${Full}>, ::std::optional<${Full}>>::parse(parser);
    if (::llvm::failed(value))
      return ::llvm::failure();
    if (!*value)
      return parser.emitError(loc, ${missing});
    return **value;
  }
};
)";

static constexpr StringRef parseOneCase =
    R"(auto loc = parser.getCurrentLocation();
::std::string text;
if (parser.parseOptionalKeywordOrString(&text))
  return T();
if (T value = ${scope}::symbolizeEnum<typename T::value_type>(text))
  return value;
return parser.emitError(loc, ${unknown}) << text;
)";

static constexpr StringRef parseCaseList = R"(T bits;
do {
  auto loc = parser.getCurrentLocation();
  ::llvm::StringRef text;
  if (parser.parseOptionalKeyword(&text)) {
    if (bits)
      return parser.emitError(loc, ${missing});
    break;
  }
  T bit = ${scope}::symbolizeEnum<typename T::value_type>(text);
  if (!bit)
    return parser.emitError(loc, ${unknown}) << text;
  bits = bits ? *bits | *bit : *bit;
} while (!parser.parseOptional${Separator}());
return bits;
)";

static constexpr StringRef llvmSupport =
    R"(inline raw_ostream &operator<<(raw_ostream &os, ${Full} value) {
${print}}

template <>
struct DenseMapInfo<${Full}> {
  using StorageInfo = DenseMapInfo<${Int}>;
  static ${Full} getEmptyKey() { return static_cast<${Full}>(StorageInfo::getEmptyKey()); }
  static ${Full} getTombstoneKey() { return static_cast<${Full}>(StorageInfo::getTombstoneKey()); }
  static unsigned getHashValue(${Full} value) { return StorageInfo::getHashValue(static_cast<${Int}>(value)); }
  static bool isEqual(${Full} lhs, ${Full} rhs) { return lhs == rhs; }
};
)";

static constexpr StringRef printEscaped = R"(os << '"';
for (char c : text) {
  if (c == '"' || c == '\\' || c == '\n')
    os << '\\';
  os << (c == '\n' ? 'n' : c);
}
return os << '"';)";

static constexpr StringRef plainConversions =
    R"(${String} ${toString}(${Enum} value) {
  switch (value) {
${names}  }
  return "";
}

::std::optional<${Enum}> ${fromString}([[maybe_unused]] ::llvm::StringRef text) {
${lookups}  return ::std::nullopt;
}

::std::optional<${Enum}> ${fromInt}(${Int} value) {
  switch (static_cast<${Enum}>(value)) {
${valid}  }
  return ::std::nullopt;
}
)";

static constexpr StringRef bitConversions =
    R"(${String} ${toString}(${Enum} value) {
  auto bits = static_cast<${Int}>(value);
  assert(!(bits & ~${mask}) && "a bit enum has bits that no case names");
  if (!bits)
    return ${none};
  ::std::string text;
  [[maybe_unused]] auto add = [&](${Enum} each, const char *name) {
    auto own = static_cast<${Int}>(each);
    if ((bits & own) != own)
      return;
    text += text.empty() ? "" : ${separator};
    text += name;
${consume}  };
${names}  return text;
}

::std::optional<${Enum}> ${fromString}(::llvm::StringRef list) {
  ${Enum} bits = {};
  if (list == ${none})
    return bits;
  for (bool hasMore = true; hasMore;) {
    auto [text, rest] = list.split(${splitter});
    hasMore = text.size() != list.size();
    list = rest;
    text = text.trim();
    ${lookups}return ::std::nullopt;
  }
  return bits;
}

::std::optional<${Enum}> ${fromInt}(${Int} value) {
  if (value & ~${mask})
    return ::std::nullopt;
  return static_cast<${Enum}>(value);
}
)";

namespace {
class EnumEmitter {
public:
  using Case = EnumCaseModel;

  EnumEmitter(const ExtendedEnum &model, const Host &host)
      : model(model), host(host) {
    if (StringRef name = openableNamespace(model.cppNamespace); !name.empty())
      scope = "::" + name.str();
    for (const Case &each : model.cases)
      mask |= model.bitsOf(each);
  }

  std::string declarations() const {
    std::string code = docComment(model.summary) +
                       text("enum class ${Enum} : ${Int} {\n${cases}};\n\n",
                            {{"cases", forEach("  ${symbol} = ${value},\n")}}) +
                       text(conversionDecls) +
                       (model.isBitEnum ? bitHelpers() : maximum());
    if (!model.attrClass.empty())
      code += text(attrDecl);
    code += emitFunctionDeclarations(planHelpers(model));
    return inNamespace(model.cppNamespace, code) +
           inNamespace(host.text("${ir}"), parsers()) +
           inNamespace("llvm", text(llvmSupport, {{"print", indent(print())}}));
  }

  std::string definitions() const {
    std::string code = model.isBitEnum ? bitDefinitions() : plainDefinitions();
    code += text(symbolizeDef);
    if (!model.attrClass.empty())
      code += text(attrDefs);
    code += emitDefinitions(planHelpers(model));
    return inNamespace(model.cppNamespace, code);
  }

private:
  std::string text(StringRef pattern, std::vector<Var> vars = {}) const {
    std::string full = scope + "::" + model.className.str();
    std::string maskText = "static_cast<" + model.underlyingType + ">(0x" +
                           llvm::utohexstr(mask) + "u)";
    vars.insert(vars.end(), {{"Enum", model.className},
                             {"Full", full},
                             {"Attr", model.attrClass},
                             {"Int", model.underlyingType},
                             {"String", model.stringType},
                             {"scope", scope},
                             {"width", model.width},
                             {"mask", maskText},
                             {"fromInt", model.fromIntName},
                             {"fromString", model.fromStringName},
                             {"toString", model.toStringName}});
    return host.text(pattern, vars);
  }

  /// A constant that fits the underlying type, whether that has a sign or not.
  std::string constant(uint64_t bits) const {
    if (llvm::isUIntN(model.width - 1, bits))
      return llvm::utostr(bits);
    return text("static_cast<${Int}>(${bits}u)",
                {{"bits", llvm::utostr(bits)}});
  }

  std::string textFor(const Case &each, StringRef pattern) const {
    return text(pattern, {{"symbol", each.cppName()},
                          {"value", constant(model.bitsOf(each))},
                          {"spelling", stringLiteral(each.spelling)}});
  }

  std::string forEach(StringRef pattern) const {
    return joinMapped(model.cases, "",
                      [&](const Case &each) { return textFor(each, pattern); });
  }

  std::string bitHelpers() const {
    std::string code;
    for (StringRef op : {"|", "&", "^"})
      code += text(bitOperator, {{"op", op}});
    return code + text(bitFunctions);
  }

  std::string maximum() const {
    uint64_t largest = 0;
    for (const Case &each : model.cases)
      largest = std::max(largest, model.bitsOf(each));
    return expand(
        "inline constexpr ${type} ${name}() { return ${value}u; }\n",
        {{"type", llvm::isUInt<32>(largest) ? "unsigned" : "uint64_t"},
         {"name", model.maximumName},
         {"value", llvm::utostr(largest)}});
  }

  bool isBareList() const { return model.isBitEnum && !model.printsQuoted; }

  std::string parsers() const {
    // Projects' tests match this list, which repeats what it has to quote.
    std::string cases = joinMapped(model.cases, ", ", [](const Case &each) {
      std::string name = each.spelling.str();
      return isKeyword(name) ? name : '"' + name + '"' + name;
    });
    std::string summary = model.summary.str();
    std::string missing = stringLiteral("expected keyword for " + summary);
    std::string body =
        text(isBareList() ? parseCaseList : parseOneCase,
             {{"missing", missing},
              {"unknown", stringLiteral("expected one of [" + cases + "] for " +
                                        summary + ", got: ")},
              {"Separator",
               model.separator.contains('|') ? "VerticalBar" : "Comma"}});
    return text(fieldParsers,
                {{"body", indent(indent(body))}, {"missing", missing}});
  }

  /// The body of `operator<<`, which quotes what is not one keyword.
  std::string print() const {
    std::string code = text("auto text = ${scope}::${toString}(value);\n");
    if (isBareList() || (!model.isBitEnum && model.hasOnlyKeywords))
      return code + "return os << text;";
    std::vector<std::string> tests;
    bool needsEscapes = false;
    for (const Case &each : model.cases) {
      if (isKeyword(each.spelling))
        tests.push_back(textFor(each, "text == ${spelling}"));
      needsEscapes |= each.spelling.find_first_of("\"\\\n") != StringRef::npos;
    }
    if (!tests.empty())
      code += branch(llvm::join(tests, " ||\n    "), "return os << text;");
    return code + (needsEscapes ? printEscaped.str()
                                : "return os << '\"' << text << '\"';");
  }

  std::string plainDefinitions() const {
    std::string valid = forEach("  case ${Enum}::${symbol}:\n");
    if (!valid.empty())
      valid += text("    return static_cast<${Enum}>(value);\n");
    return text(
        plainConversions,
        {{"names",
          forEach("  case ${Enum}::${symbol}:\n    return ${spelling};\n")},
         {"lookups", forEach("  if (text == ${spelling})\n"
                             "    return ${Enum}::${symbol};\n")},
         {"valid", valid}});
  }

  /// The cases of a bit enum that are not zero, in the order of printing.
  std::vector<const Case *> printOrder() const {
    std::vector<const Case *> groups, bits, others;
    for (const Case &each : model.cases) {
      if (model.prefersGroups && each.isGroup)
        groups.push_back(&each);
      else if (model.prefersGroups && !llvm::has_single_bit(model.bitsOf(each)))
        others.push_back(&each);
      else
        bits.push_back(&each);
    }
    std::ranges::reverse(groups);
    llvm::append_range(groups, llvm::concat<const Case *>(bits, others));
    llvm::erase_if(groups, [](const Case *each) { return !each->value; });
    return groups;
  }

  std::string bitDefinitions() const {
    auto none = llvm::find_if(model.cases,
                              [](const Case &each) { return !each.value; });
    std::string names, lookups;
    for (const Case *each : printOrder()) {
      names += textFor(*each, "  add(${Enum}::${symbol}, ${spelling});\n");
      lookups += textFor(*each, "if (text == ${spelling})\n"
                                "      bits |= ${Enum}::${symbol};\n    else ");
    }
    return text(bitConversions,
                {{"none", stringLiteral(
                              none == model.cases.end() ? "" : none->spelling)},
                 {"separator", stringLiteral(model.separator)},
                 {"splitter", stringLiteral(model.separator.trim())},
                 {"consume", model.prefersGroups ? "    bits ^= own;\n" : ""},
                 {"names", names},
                 {"lookups", lookups}});
  }

  const ExtendedEnum &model;
  const Host &host;
  /// The enum's namespace from the root; empty for the root itself.
  std::string scope;
  uint64_t mask = 0;
};
} // namespace

std::string emitEnumDecls(ArrayRef<const ExtendedEnum *> enums,
                          const Host &host) {
  return joinMapped(enums, "\n", [&](const ExtendedEnum *model) {
    return EnumEmitter(*model, host).declarations();
  });
}

std::string emitEnumDefs(ArrayRef<const ExtendedEnum *> enums,
                         const Host &host) {
  return joinMapped(enums, "\n", [&](const ExtendedEnum *model) {
    return EnumEmitter(*model, host).definitions();
  });
}

} // namespace tenon::tblgen
