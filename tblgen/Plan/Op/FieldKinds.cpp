// Plans the tables that describe attribute and property constraints.

#include "Plan/Op/Contributors.h"

namespace tenon::tblgen {

/// Statements that return `attr` as built from the C++ `value`.
static std::string buildAttr(OpPlanner &planner, const AttrConstraint &attr,
                             StringRef value) {
  // Some constraints quote the placeholder, for the sake of literal defaults.
  std::string call = replaceAll(attr.builderCall, "\"$0\"", "$0");
  return "return " + planner.withContext(call, "odsContext", {{"0", value}}) +
         ";";
}

static std::string addMakeDefault(OpPlanner &planner,
                                  const AttrConstraint &attr) {
  if (!attr.hasDefault() || (attr.isUnit && attr.isOptional))
    return "";
  return planner.addFunction(
      "makeDefault", "${ir}::Attribute",
      {{planner.ir("MLIRContext *"), "odsContext"}},
      buildAttr(planner, attr,
                planner.withContext(attr.defaultValue, "odsContext")) +
          attr.defaultMark);
}

/// Whether the default is a literal or an enum case. Other C++ may give another
/// value each time.
static bool hasFixedDefault(const AttrConstraint &attr) {
  StringRef text = attr.defaultValue.trim();
  if (llvm::is_contained({"true", "false"}, text) ||
      (!text.empty() && text.ltrim("-.0123456789").empty()))
    return true;
  if (!attr.enumModel || !text.contains("::"))
    return false;
  std::string written = concat("::", text.ltrim(':'));
  std::string scope = concat("::", attr.enumModel->qualifiedClassName(), "::");
  return llvm::any_of(attr.enumModel->cases, [&](const EnumCaseModel &each) {
    return StringRef(scope + each.cppName()).ends_with(written);
  });
}

static std::string addFromValue(OpPlanner &planner,
                                const AttrConstraint &attr) {
  const AttrConstraint *value = valueConstraint(attr);
  if (!value)
    return "";
  return planner.addFunction(
      "fromValue", "${ir}::Attribute",
      {{planner.ir("MLIRContext *"), "odsContext"}, {"const void *", "odsArg"}},
      planner.text("auto &odsValue = ${rt}::argument<${type}>(odsArg);\n",
                   {{"type", value->returnType}}) +
          buildAttr(planner, *value, "odsValue"));
}

std::string attrKind(OpPlanner &planner, const PartModel &part) {
  const AttrConstraint &attr = part.attr();
  std::string holds;
  if (!attr.predicate.empty() && !planner.opPredicates.contains(&part))
    holds = planner.addPredicate({{planner.ir("Attribute"), "attr"}},
                                 planner.withContext(attr.predicate,
                                                     "attr.getContext()",
                                                     {{"_self", "attr"}}));
  return planner.addTable(
      "attrKind", "${rt}::AttrKind",
      braced({planner.text("&${rt}::attrStorage<${type}>",
                           {{"type", attr.storageType}}),
              stringLiteral(attr.storageType.ltrim(':')), holds,
              stringLiteral(attr.summary), addMakeDefault(planner, attr),
              addFromValue(planner, attr), attr.isOptional ? "true" : "false",
              attr.buildsFromValue() ? "true" : "false",
              hasFixedDefault(attr) ? "true" : ""}));
}

namespace {
/// Wraps each snippet of a native property in a function on an untyped field.
class PropertyFunctions {
public:
  PropertyFunctions(OpPlanner &planner, const PartModel &part)
      : planner(planner), part(part), property(part.property()) {}

  std::string kind() {
    bool inFormat = planner.op.format && planner.op.format->writes(part);
    return braced({stringLiteral(property.summary), holds(), fromAttr(),
                   toAttr(), hash(), setDefault(), isDefault(),
                   inFormat && isParsed() ? parse() : "",
                   inFormat && isParsed() ? parseOptional() : "",
                   inFormat && isParsed() ? print() : "", encoding()});
  }

private:
  /// `mlir-tblgen` gives some snippets that only read a mutable reference.
  enum Access : uint8_t { Reads, ReadsMutable, Writes };

  std::string add(StringRef role, StringRef returnType, Access access,
                  std::vector<Param> params, const Twine &snippet) {
    params.insert(params.begin(),
                  {access == Writes ? "void *" : "const void *", "odsField"});
    std::string body = planner.withContext(dedent(snippet.str()), "ctx",
                                           {{"_storage", "propStorage"},
                                            {"_attr", "propAttr"},
                                            {"_diag", "emitError"},
                                            {"_parser", "parser"},
                                            {"_printer", "_odsPrinter"},
                                            {"_reader", "reader"},
                                            {"_writer", "writer"}});
    std::string prologue;
    if (mentions(body, "propStorage"))
      prologue = expand(
          "auto &propStorage = *static_cast<${const}${type} *>(${field});\n",
          {{"const", access == Reads ? "const " : ""},
           {"type", property.storageType},
           {"field", access == ReadsMutable ? "const_cast<void *>(odsField)"
                                            : "odsField"}});
    if (role.starts_with("parse") && mentions(body, "ctx"))
      prologue += "auto *ctx = parser.getContext();\n";
    return planner.addFunction(role, returnType, params, prologue + body);
  }

  /// Whether the format has it outside a directive, which has its own code.
  bool isParsed() const {
    bool passedToDirective = false;
    walk(planner.op.format->elements, [&](const FormatElement &element) {
      for (const FormatElement &child : element.children)
        passedToDirective |=
            element.kind == FormatElement::Custom && child.part == &part;
    });
    return !passedToDirective;
  }

  Param context() const { return {planner.ir("MLIRContext *"), "ctx"}; }
  Param parser() const { return {planner.ir("OpAsmParser &"), "parser"}; }
  std::string value() const {
    return ("static_cast<" + property.interfaceType + ">(" +
            property.convertFromStorage + ")")
        .str();
  }

  std::string holds() {
    if (property.predicate.empty() || planner.opPredicates.contains(&part))
      return "";
    return add("holds", "bool", Reads, {},
               property.interfaceType +
                   " prop = " + property.convertFromStorage +
                   ";\nreturn static_cast<bool>(" +
                   substitute(property.predicate, {{"_self", "prop"}}) + ");");
  }

  std::string fromAttr() {
    return add(
        "fromAttr", "::llvm::LogicalResult", Writes,
        {{planner.ir("Attribute"), "propAttr"},
         {planner.text("${rt}::EmitErrorFn"), "emitError"}},
        usingHost("convertFromAttribute", property.convertFromAttribute) + ";");
  }

  std::string toAttr() {
    return add("toAttr", "${ir}::Attribute", Reads, {context()},
               usingHost("convertToAttribute", property.convertToAttribute));
  }

  /// Lets `snippet` call the host's overloads of `function` unqualified.
  std::string usingHost(StringRef function, StringRef snippet) const {
    return (mentions(snippet, function) && !planner.op.mayDeclare(function)
                ? planner.text("using namespace ${ir};\n")
                : "") +
           dedent(snippet);
  }

  std::string hash() {
    return add(
        "hash", "::llvm::hash_code", Reads, {},
        "using ::llvm::hash_value;\nreturn " +
            (property.hash.empty() ? "hash_value($_storage)" : property.hash) +
            ";");
  }

  std::string setDefault() {
    if (!property.hasDefault())
      return "";
    return add("setDefault", "void", Writes, {},
               "$_storage = " + property.initializer + ";");
  }

  std::string isDefault() {
    if (!property.hasDefault() || !planner.op.format)
      return "";
    return add("isDefault", "bool", Reads, {},
               "return " + value() + " == " + property.defaultValue + ";");
  }

  std::string parse() {
    return add("parse", "::llvm::ParseResult", Writes, {parser()},
               dedent(property.parser) + "\nreturn ::llvm::success();");
  }

  std::string parseOptional() {
    if (property.optionalParser.trim().empty())
      return "";
    return add("parseOptional", "${ir}::OptionalParseResult", Writes,
               {parser()},
               dedent(property.optionalParser) + "\nreturn ::llvm::success();");
  }

  std::string print() {
    return add("print", "void", ReadsMutable,
               {{planner.ir("OpAsmPrinter &"), "_odsPrinter"}, context()},
               dedent(property.printer) + ";");
  }

  std::string encoding() {
    if (!planner.encodesProperties)
      return "nullptr";
    std::string read =
        add("read", "::llvm::LogicalResult", Writes,
            {{planner.ir("DialectBytecodeReader &"), "reader"}, context()},
            usingHost("convertFromAttribute", property.read) +
                ";\nreturn ::llvm::success();");
    std::string write =
        add("write", "void", ReadsMutable,
            {{planner.ir("DialectBytecodeWriter &"), "writer"}, context()},
            usingHost("convertToAttribute", property.write) + ";");
    return "&" + planner.addTable("encoding", "${rt}::PropertyEncoding",
                                  braced({read, write}));
  }

  OpPlanner &planner;
  const PartModel &part;
  const PropertyConstraint &property;
};
} // namespace

std::string propertyKind(OpPlanner &planner, const PartModel &property) {
  return planner.addTable("propertyKind", "${rt}::PropertyKind",
                          PropertyFunctions(planner, property).kind());
}

} // namespace tenon::tblgen
