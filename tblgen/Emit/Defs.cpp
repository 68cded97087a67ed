// Lays out the files of a dialect's types or attributes.

#include "Emit/Emit.h"

namespace tenon::tblgen {
namespace {

class DefEmitter {
public:
  DefEmitter(const DefsPlan &all, const Host &host) : all(all), host(host) {}

  std::string declarations() const {
    std::string code =
        inNamespace(text("${ir}"), "class AsmParser;\nclass AsmPrinter;\n");
    if (all.dialect)
      code += inNamespace(all.dialect->cppNamespace,
                          forEach("class ${class};\n") +
                              joinMapped(all.defs, "", declaration)) +
              typeIds("${declareTypeId}(${qualified})\n");
    return section(macro("CLASSES"), code);
  }

  std::string definitions() const {
    return section(macro("LIST"), forEach("${qualified}", ",\n")) +
           section(macro("CLASSES"), all.dialect ? classDefinitions() : "");
  }

private:
  /// Expands `pattern` with the words for this kind of class.
  std::string text(StringRef pattern, std::vector<Var> vars = {}) const {
    bool isAttr = all.kind == &attrKind;
    vars.insert(vars.end(), {{"Kind", all.kind->longName},
                             {"Short", all.kind->shortName},
                             {"typeArg", isAttr ? ", type" : ""}});
    return host.text(pattern, vars);
  }

  std::string typeParam() const {
    return all.kind == &attrKind ? text(", [[maybe_unused]] ${ir}::Type type")
                                 : "";
  }

  std::string macro(StringRef suffix) const {
    return "GET_" + all.kind->shortName.upper() + "DEF_" + suffix.str();
  }

  std::string textFor(const DefPlan &plan, StringRef pattern) const {
    return text(pattern, {{"class", plan.cls.name},
                          {"qualified", plan.source->qualifiedClassName()}});
  }

  std::string forEach(StringRef pattern, StringRef separator = "") const {
    return joinMapped(all.defs, separator, [&](const DefPlan &plan) {
      return textFor(plan, pattern);
    });
  }

  /// Without a namespace of its own, the file may be included inside one.
  std::string typeIds(StringRef pattern) const {
    return all.dialect->cppNamespace.empty() ? "" : forEach(pattern);
  }

  static std::string declaration(const DefPlan &plan) {
    const DefModel &model = *plan.source;
    std::string storage;
    if (!plan.storage.name.empty())
      storage = inNamespace(model.storageNamespace,
                            ("struct " + model.storageClass + ";\n").str());
    return "\n" + storage + emitDeclaration(plan.cls);
  }

  static std::string definition(const DefPlan &plan) {
    std::string storage;
    if (!plan.storage.name.empty())
      storage = inNamespace(plan.source->storageNamespace,
                            emitDeclaration(plan.storage));
    return "\n" + storage + plan.extraDefinition + emitDefinitions(plan.cls);
  }

  bool hasDialectMethods() const {
    return all.kind == &attrKind ? all.dialect->parsesAttrs
                                 : all.dialect->parsesTypes;
  }

  std::string classDefinitions() const {
    const DialectModel &dialect = *all.dialect;
    std::string code = joinMapped(all.defs, "", definition);
    if (hasDialectMethods())
      code += dialectMethods();
    bool hasFormats = llvm::any_of(all.defs, [](const DefPlan &plan) {
      return plan.source->assemblyFormat.has_value();
    });
    return (hasFormats ? "#include \"tenon/Engine/Parameters.h\"\n\n" : "") +
           dispatchers() + inNamespace(dialect.cppNamespace, code) +
           typeIds("${defineTypeId}(${qualified})\n");
  }

  std::string dispatchers() const {
    std::string parses, prints;
    for (const DefPlan &plan : all.defs) {
      if (!plan.source->mnemonic)
        continue;
      bool hasSyntax = plan.source->hasSyntax();
      parses += branch(
          textFor(plan, "keyword == ${qualified}::getMnemonic()"),
          textFor(plan,
                  hasSyntax
                      ? "value = ${qualified}::parse(parser${typeArg});\n"
                      : "value = ${qualified}::get(parser.getContext());\n") +
              "return ::llvm::success(bool(value));");
      prints += branch(
          textFor(plan, "auto own = ::llvm::dyn_cast<${qualified}>(def)"),
          "printer << own.getMnemonic();\n" +
              std::string(hasSyntax ? "own.print(printer);\n" : "") +
              "return ::llvm::success();");
    }
    // A file without any syntax need not include the parser.
    if (parses.empty() && !hasDialectMethods())
      return "";
    return text(R"([[maybe_unused]] static ${ir}::OptionalParseResult
generated${Kind}Parser(${ir}::AsmParser &parser, ::llvm::StringRef *mnemonic${typeParam},
    [[maybe_unused]] ${ir}::${Kind} &value) {
  ::llvm::StringRef keyword;
  if (parser.parseKeyword(&keyword))
    return ::llvm::failure();
${parses}  *mnemonic = keyword;
  return std::nullopt;
}

[[maybe_unused]] static ::llvm::LogicalResult
generated${Kind}Printer([[maybe_unused]] ${ir}::${Kind} def,
    [[maybe_unused]] ${ir}::AsmPrinter &printer) {
${prints}  return ::llvm::failure();
}

)",
                {{"typeParam", typeParam()},
                 {"parses", indent(parses)},
                 {"prints", indent(prints)}});
  }

  std::string dialectMethods() const {
    std::string parseDynamic, printDynamic;
    if (all.dialect->isExtensible) {
      parseDynamic = text(
          R"(  if (auto result = parseOptionalDynamic${Short}(mnemonic, parser, value); result.has_value())
    return ::llvm::succeeded(*result) ? value : ${ir}::${Kind}();
)");
      printDynamic = text("  (void)printIfDynamic${Short}(value, printer);\n");
    }
    // Projects' tests match the two spaces before `type`.
    return text(
        R"(${ir}::${Kind} ${dialect}::parse${Kind}(${ir}::DialectAsmParser &parser${typeParam}) const {
  ::llvm::SMLoc loc = parser.getCurrentLocation();
  ::llvm::StringRef mnemonic;
  ${ir}::${Kind} value;
  if (generated${Kind}Parser(parser, &mnemonic${typeArg}, value).has_value())
    return value;
${parseDynamic}  parser.emitError(loc) << "unknown ${noun} `" << mnemonic << "` in dialect `" << getNamespace() << "`";
  return {};
}

void ${dialect}::print${Kind}(${ir}::${Kind} value, ${ir}::DialectAsmPrinter &printer) const {
  if (::llvm::succeeded(generated${Kind}Printer(value, printer)))
    return;
${printDynamic}}
)",
        {{"dialect", all.dialect->className},
         {"noun", all.kind == &attrKind ? "attribute" : " type"},
         {"typeParam", typeParam()},
         {"parseDynamic", parseDynamic},
         {"printDynamic", printDynamic}});
  }

  const DefsPlan &all;
  const Host &host;
};

} // namespace

std::string emitDefDecls(const DefsPlan &defs, const Host &host) {
  return DefEmitter(defs, host).declarations();
}

std::string emitDefDefs(const DefsPlan &defs, const Host &host) {
  return DefEmitter(defs, host).definitions();
}

} // namespace tenon::tblgen
