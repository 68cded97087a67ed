// Generates the binary encoding of each op and type from its definition.

#include "tenon/TableGen/Hook.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <map>

using namespace tenon::tblgen;
using llvm::formatv;
using llvm::StringRef;

static Method addEncode(GeneratedClass &cls) {
  return cls.addMethod("void", "encode",
                       {{"::tenon::spirv::Instruction &", "out"}});
}

namespace {

/// Follows the arguments of an op, which are in the order of the grammar.
class OpEncoder {
public:
  OpEncoder(const Operator &op, OpClass &cls)
      : cls(cls), arguments(op.getArguments()) {
    code = formatv("out.start(Opcode::{0}, Section::{1});\n",
                   op.getDef("opcode").getString("symbol"),
                   op.getString("section"));
    for (const Part &result : op.getResults())
      code += formatv("out.add{0}({1}());\n",
                      op.getBit("definesLabels") ? "Label" : "Result",
                      result.getGetterName());
    while (next < arguments.size())
      addArgument(arguments[next++]);
    if (!numIds.empty())
      cls.addVerifier("return verifyMaskIds(*this, getMaskIds(), " +
                      llvm::join(numIds, " + ") + ");");
    addEncode(cls).body(code);
  }

private:
  void addArgument(const Part &part) {
    // The masks hand these out.
    if (part.getName() == "mask_ids")
      return;
    code += "out.add(" + part.getGetterName() + "());\n";
    if (part.isOptional())
      requirePrevious(part);
    for (const EnumCase &each : part.getEnumCases())
      addParameters(part, each);
  }

  /// The binary can leave out operands only at the end.
  void requirePrevious(const Part &part) {
    if (lastOptional)
      cls.addVerifier(
          formatv("if ({0}() && !{1}())\n  return emitOpError(\"has '{2}', so "
                  "it needs '{3}' too\");",
                  part.getGetterName(), lastOptional->getGetterName(),
                  part.getName(), lastOptional->getName()));
    lastOptional = part;
  }

  /// A bit's ids come from the operand `mask_ids`. Any other parameter is the
  /// next attribute.
  void addParameters(const Part &mask, const EnumCase &bit) {
    std::vector<StringRef> kinds = bit.def.getStrings("parameterKinds");
    if (kinds.empty())
      return;
    std::string isSet =
        formatv("hasBit({0}(), {1}u)", mask.getGetterName(), bit.value);
    if (mask.isBitEnum() &&
        llvm::all_of(kinds, [](StringRef kind) { return kind == "IdRef"; })) {
      if (numIds.empty())
        code += "::tenon::ir::ValueRange ids = getMaskIds();\n";
      numIds.push_back(formatv("{0} * {1}", isSet, kinds.size()));
      code += "out.take(ids, " + numIds.back() + ");\n";
      return;
    }
    if (!mask.isBitEnum() || kinds.size() != 1 || next == arguments.size())
      return cls.emitError(mask, "cannot encode the parameters of '" +
                                     bit.symbol + "'");
    const Part &attr = arguments[next++];
    code += "out.add(" + attr.getGetterName() + "());\n";
    cls.addVerifier(formatv(
        "return verifyMaskParameter(*this, {0}, {1}, {2}, {3}Attr());",
        quote(bit.symbol), isSet, quote(attr.getName()), attr.getGetterName()));
  }

  OpClass &cls;
  std::vector<Part> arguments;
  size_t next = 0;
  std::optional<Part> lastOptional;
  std::vector<std::string> numIds;
  std::string code;
};

} // namespace

static void encodeOp(const Operator &op, OpClass &cls) {
  if (!op.isA("SPIRV_Instruction"))
    return;
  cls.addTrait("SPIRV_EncodableOp");
  if (op.getBit("isEncodedInOrder"))
    OpEncoder encoder(op, cls);
}

static void encodeType(const AttrOrTypeDef &type, GeneratedClass &cls) {
  if (!type.isA("SPIRV_Instruction"))
    return;
  cls.addTrait("SPIRV_EncodableType");
  if (!type.getBit("isEncodedInOrder"))
    return;
  std::string code = formatv("out.startType(Opcode::{0});\n",
                             type.getDef("opcode").getString("symbol"));
  for (const DefParameter &parameter : type.getParameters()) {
    StringRef kind = parameter.def ? parameter.def->getDefName() : "";
    StringRef method = kind == "SPIRV_Constant"      ? "addConstant"
                       : kind == "SPIRV_Decorations" ? "decorate"
                                                     : "add";
    code += formatv("out.{0}({1}());\n", method, parameter.getterName);
  }
  addEncode(cls).makeConst().body(code);
}

/// C++ for the `ParameterKind` that the grammar calls `kind`.
static std::string parameterKind(StringRef kind) {
  if (kind.consume_back("*"))
    return parameterKind(kind) + ".repeated()";
  if (kind == "IdScope")
    return "ParameterKind::ofEnum<ScopeAttr>(/*isId=*/true)";
  if (kind == "IdRef" || kind.starts_with("Literal"))
    return ("ParameterKind::of" + kind + "()").str();
  return ("ParameterKind::ofEnum<" + kind + "Attr>()").str();
}

static void listParameters(const Enum &info, EnumHelpers &helpers) {
  if (info.isBitEnum())
    return;
  // Many cases take the same parameters.
  std::map<std::string, std::string> labelsByList;
  for (const EnumCase &each : info.getCases()) {
    if (!each.def.isA("SPIRV_Parameters"))
      continue;
    std::vector<StringRef> kinds = each.def.getStrings("parameterKinds");
    if (!kinds.empty())
      labelsByList[llvm::join(llvm::map_to_vector(kinds, parameterKind),
                              ", ")] +=
          formatv("case {0}::{1}:\n", info.getCppClassName(), each.symbol);
  }
  if (labelsByList.empty())
    return;
  std::string code = "switch (value) {\n";
  for (const auto &[list, labels] : labelsByList)
    code += labels + "  return {" + list + "};\n";
  helpers
      .addFunction("::std::vector<ParameterKind>", "parametersOf",
                   {{info.getCppClassName().str(), "value"}})
      .body(code + "default:\n  return {};\n}")
      .comment("The operands that follow `value`.");
}

static ODSDialectHookRegistration opHook("spirv", encodeOp);
static ODSTypeHookRegistration typeHook("spirv", encodeType);
static ODSEnumHookRegistration enumHook("::tenon::spirv", "spirv",
                                        listParameters);
