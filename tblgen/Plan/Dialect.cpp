// Plans a dialect class.

#include "Plan/Plan.h"

#include "Support/Snippet.h"

namespace tenon::tblgen {

static std::string helperClass(const Param &attr) {
  return accessorName("", attr.name) + "AttrHelper";
}

/// The dialect's own methods may use it under this name, as with `mlir-tblgen`.
static std::string helperMember(const Param &attr) {
  return llvm::convertToCamelFromSnakeCase(attr.name) + "AttrName";
}

static std::string declaration(const DialectModel &dialect,
                               const DeclaredAttr &attr, const Host &host) {
  std::string accepts = substitute(
      orElse(attr.constraint->predicate, "true"),
      {{"_self", "attr"},
       {"_ctxt", "attr.getContext()"},
       {"_builder", host.text("${ir}::Builder(attr.getContext())")}});
  return host.text(
      R"({${name},
 []([[maybe_unused]] ${ir}::Attribute attr) -> bool { return ${accepts}; },
 ${summary}, ${owner},
 ${ir}::AttrPolicy::${policy}, ${ir}::PositionList::${list}},
)",
      {{"name", stringLiteral((dialect.name + "." + attr.name).str())},
       {"accepts", accepts},
       {"summary", stringLiteral(attr.constraint->summary)},
       {"owner", stringLiteral(attr.owner)},
       {"policy", attr.policy},
       {"list", orElse(attr.list, "Operands")}});
}

static std::string declareAttrs(const DialectModel &dialect, const Host &host) {
  if (dialect.declaredAttrs.empty())
    return "";
  std::string entries =
      joinMapped(dialect.declaredAttrs, "", [&](const DeclaredAttr &attr) {
        return declaration(dialect, attr, host);
      });
  return host.text("${ir}::DeclaredAttrs::addTo(*this, {\n${entries}});\n",
                   {{"entries", indent(entries)}});
}

static void addConstructor(const DialectModel &dialect, const Host &host,
                           ClassPlan &cls) {
  std::string body = declareAttrs(dialect, host);
  for (StringRef dependency : dialect.dependencies)
    body += ("getContext()->loadDialect<" + dependency + ">();\n").str();
  MethodPlan &constructor =
      cls.define("", cls.name, {{host.text("${ir}::MLIRContext *"), "context"}},
                 body + "initialize();")
          .withSpecifier("explicit");
  constructor.initializers = host.text(
      "${base}(getDialectNamespace(), context, ${ir}::TypeID::get<${name}>())",
      {{"base", cls.bases.front()}, {"name", cls.name}});
  for (const Param &attr : dialect.discardableAttrs)
    constructor.initializers += ", " + helperMember(attr) + "(context)";
  cls.declare("void", "initialize");
  cls.addText(host.text("friend ${ir}::MLIRContext;"));
}

/// Declares the virtual methods that the `.td` says the author overrides.
static void addOverrides(const DialectModel &dialect, const Host &host,
                         ClassPlan &cls) {
  auto add = [&](bool isWanted, StringRef declaration) {
    if (isWanted)
      cls.addText(host.text(declaration) + " override;");
  };
  add(dialect.parsesAttrs,
      "${ir}::Attribute parseAttribute(${ir}::DialectAsmParser &parser, "
      "${ir}::Type type) const");
  add(dialect.parsesAttrs, "void printAttribute(${ir}::Attribute attr, "
                           "${ir}::DialectAsmPrinter &printer) const");
  add(dialect.parsesTypes,
      "${ir}::Type parseType(${ir}::DialectAsmParser &parser) const");
  add(dialect.parsesTypes, "void printType(${ir}::Type type, "
                           "${ir}::DialectAsmPrinter &printer) const");
  add(dialect.hasCanonicalizer,
      "void getCanonicalizationPatterns(${ir}::RewritePatternSet &results) "
      "const");
  add(dialect.hasConstantMaterializer,
      "${ir}::Operation *materializeConstant(${ir}::OpBuilder &builder, "
      "${ir}::Attribute value, ${ir}::Type type, ${ir}::Location loc)");
  add(dialect.verifiesOpAttrs,
      "::llvm::LogicalResult verifyOperationAttribute("
      "${ir}::Operation *op, ${ir}::NamedAttribute attribute)");
  add(dialect.verifiesRegionArgAttrs,
      "::llvm::LogicalResult verifyRegionArgAttribute(${ir}::Operation *op, "
      "unsigned regionIndex, unsigned argIndex, ${ir}::NamedAttribute "
      "attribute)");
  add(dialect.verifiesRegionResultAttrs,
      "::llvm::LogicalResult verifyRegionResultAttribute(${ir}::Operation *op, "
      "unsigned regionIndex, unsigned resultIndex, ${ir}::NamedAttribute "
      "attribute)");
  add(dialect.hasInterfaceFallback,
      "void *getRegisteredInterfaceForOp("
      "${ir}::TypeID interfaceID, ${ir}::OperationName opName)");
}

static void addAttrHelper(const DialectModel &dialect, const Param &attr,
                          const Host &host, ClassPlan &cls) {
  cls.addText(host.text(
      R"(class ${helper} {
  ${ir}::StringAttr name;

public:
  ${helper}(${ir}::MLIRContext *context)
      : name(${ir}::StringAttr::get(context, getNameStr())) {}
  static constexpr ::llvm::StringLiteral getNameStr() { return ${name}; }
  constexpr ${ir}::StringAttr getName() const { return name; }
  ${type} getAttr(${ir}::Operation *op) const { return ::llvm::dyn_cast_if_present<${type}>(op->getDiscardableAttr(name)); }
  bool isAttrPresent(${ir}::Operation *op) const { return bool(getAttr(op)); }
  void setAttr(${ir}::Operation *op, ${type} value) const { op->setDiscardableAttr(name, value); }
  void removeAttr(${ir}::Operation *op) const { op->removeDiscardableAttr(name); }
};)",
      {{"helper", helperClass(attr)},
       {"type", attr.type},
       {"name", stringLiteral((dialect.name + "." + attr.name).str())}}));
  cls.defineInline(helperClass(attr), "get" + helperClass(attr), {},
                   "return " + helperMember(attr) + ";");
  cls.addLabel("private");
  cls.addText(helperClass(attr) + " " + helperMember(attr) + ";");
  cls.addLabel("public");
}

ClassPlan planDialect(const DialectModel &dialect, const Host &host) {
  ClassPlan cls;
  cls.name = dialect.className;
  cls.comment = dialect.summary;
  cls.bases = {host.text(dialect.isExtensible ? "${ir}::ExtensibleDialect"
                                              : "${ir}::Dialect")};
  addConstructor(dialect, host, cls);
  cls.addLabel("public");
  (dialect.hasDestructor ? cls.declare("", "~" + cls.name)
                         : cls.define("", "~" + cls.name, {}, ""))
      .makeOverride();
  cls.defineInline("::llvm::StringLiteral", "getDialectNamespace", {},
                   "return ::llvm::StringLiteral(" +
                       stringLiteral(dialect.name) + ");")
      .makeStatic()
      .withSpecifier("constexpr");
  addOverrides(dialect, host, cls);
  for (const Param &attr : dialect.discardableAttrs)
    addAttrHelper(dialect, attr, host, cls);
  cls.addText(dedent(dialect.extraDeclaration));
  return cls;
}

} // namespace tenon::tblgen
