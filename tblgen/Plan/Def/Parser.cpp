// Turns the format of a type or attribute into the body of `parse`. Authors'
// snippets use the names of its variables, so they are those of `mlir-tblgen`.

#include "Plan/Def/DefPlan.h"

#include "Model/Fields.h"
#include "Support/Snippet.h"

#include "llvm/ADT/SmallPtrSet.h"

namespace tenon::tblgen {

using E = FormatElement;

static std::string resultOf(const ParameterModel &parameter) {
  return ("_result_" + parameter.name).str();
}

static std::string nextIs(ArrayRef<std::string> patterns) {
  return "::tenon::parameters::nextIs(odsParser.getCurrentLocation(), {" +
         joinMapped(patterns, ", ", stringLiteral) + "})";
}

/// A condition that holds if `test` passes and then `last` holds. Either may be
/// empty.
static std::string conditionOf(const Lookahead &test, StringRef last = {}) {
  std::vector<std::string> terms;
  if (!test.ifNext.empty())
    terms.push_back(nextIs(test.ifNext));
  if (!test.unlessNext.empty())
    terms.push_back("!" + nextIs(test.unlessNext));
  if (!last.empty())
    terms.push_back(last.str());
  return llvm::join(terms, " &&\n    ");
}

static std::string literalCall(StringRef literal, StringRef verb) {
  StringRef name = punctuationName(literal);
  return ("odsParser." + verb +
          (name.empty() ? "Keyword(" + stringLiteral(literal) + ")"
                        : (name + "()").str()))
      .str();
}

static std::string expect(StringRef literal) {
  return "if (" + literalCall(literal, "parse") + ")\n  return {};\n";
}

static std::string accept(const Lookahead &test, StringRef literal) {
  return conditionOf(test, "!" + literalCall(literal, "parseOptional"));
}

/// `message` is what follows the diagnostic's `<<`.
static std::string fail(StringRef message,
                        StringRef loc = "odsParser.getCurrentLocation()") {
  return expand("odsParser.emitError(${loc}) << ${message};\nreturn {};\n",
                {{"loc", loc}, {"message", message}});
}

static std::string failIfMissing(const ParameterModel &parameter,
                                 StringRef failure) {
  return branch("::llvm::failed(" + resultOf(parameter) + ")", failure);
}

namespace {
class ParserPlanner {
public:
  ParserPlanner(const DefModel &model, const DefFormat &format,
                const Host &host)
      : model(model), format(format), host(host) {}

  std::string run() {
    std::string body = sequence(format.elements), head;
    for (const ParameterModel &parameter : model.parameters)
      head += expand(
          "::llvm::FailureOr<${type}> ${result};\n",
          {{"type", parsedType(parameter)}, {"result", resultOf(parameter)}});
    for (const ParameterModel &parameter : model.parameters)
      if (parameter.isSelfType)
        head += selfType(parameter);
    body = head + body + construction();
    if (uses(body, "odsLoc"))
      body.insert(0,
                  "::llvm::SMLoc odsLoc = odsParser.getCurrentLocation();\n");
    if (uses(body, "odsBuilder"))
      body.insert(
          0, host.text("${ir}::Builder odsBuilder(odsParser.getContext());\n"));
    return body;
  }

private:
  std::string fill(StringRef code, std::vector<Var> vars = {}) const {
    vars.insert(vars.end(), {{"_parser", "odsParser"},
                             {"_ctxt", "odsParser.getContext()"},
                             {"_builder", "odsBuilder"},
                             {"_type", "odsType"}});
    return substitute(code, vars);
  }

  Choices choicesAt(const E &element) const {
    return format.choices.lookup(&element);
  }

  /// The storage type, but one that owns its memory if the parser fills it.
  std::string parsedType(const ParameterModel &parameter) const {
    if (parameter.parser.empty() && !customParsed.contains(&parameter)) {
      if (isText(parameter))
        return "std::string";
      StringRef item = templateArgument(parameter.storageType, "ArrayRef");
      if (!item.empty())
        return ("::llvm::SmallVector<" + item + ">").str();
    }
    return parameter.storageType.str();
  }

  /// The parsed value of `parameter`, or else its default.
  std::string storedValue(const ParameterModel &parameter) const {
    if (!parameter.isOptional())
      return "(*" + resultOf(parameter) + ")";
    std::deque<std::string> values;
    std::vector<Var> earlier;
    for (const ParameterModel *each = model.parameters.data();
         each != &parameter; ++each)
      if (mentions(parameter.defaultValue, ("$" + each->name).str()))
        earlier.emplace_back(each->name,
                             values.emplace_back(storedValue(*each)));
    return resultOf(parameter) + ".value_or(" +
           fill(parameter.defaultValue, earlier) + ")";
  }

  std::string construction() const {
    std::string args =
        joinMapped(model.parameters, "", [&](const ParameterModel &parameter) {
          return expand(",\n    static_cast<${type}>(${value})",
                        {{"type", parameter.cppType},
                         {"value", fill(parameter.convertFromStorage,
                                        {{"_self", storedValue(parameter)}})}});
        });
    return expand(isVerified(model)
                      ? "return odsParser.getChecked<${class}>(odsLoc, "
                        "odsParser.getContext()${args});"
                      : "return ${class}::get(odsParser.getContext()${args});",
                  {{"class", model.className}, {"args", args}});
  }

  std::string selfType(const ParameterModel &parameter) const {
    std::string given = expand(
        "${result} = ::llvm::cast<${type}>(odsType);\n",
        {{"result", resultOf(parameter)}, {"type", parameter.storageType}});
    return branch(
        "odsType",
        branch("!::llvm::isa<" + parameter.storageType.str() + ">(odsType)",
               fail(R"("invalid kind of type specified")", "odsLoc")) +
            given,
        parameter.isOptional()
            ? ""
            : fail(R"("expected a trailing type")", "odsLoc"));
  }

  std::string sequence(ArrayRef<E> elements) {
    return joinMapped(elements, "", [&](const E &each) { return step(each); });
  }

  std::string step(const E &element) {
    switch (element.kind) {
    case E::Literal:
      return expect(element.value);
    case E::Variable:
      return branch(conditionOf(choicesAt(element).enter), value(element));
    case E::Custom:
      return custom(element);
    case E::Params:
      return params(element);
    case E::Struct:
      return structure(element);
    case E::Group:
      return group(element);
    default:
      return "";
    }
  }

  std::string valueCall(const E &element) const {
    const ParameterModel &parameter = *element.parameter;
    if (!parameter.parser.empty())
      return fill(parameter.parser);
    std::string type = parsedType(parameter);
    Lookahead repeat = choicesAt(element).repeat;
    std::string call =
        conditionOf(repeat).empty()
            ? host.text("${ir}::FieldParser<${type}>::parse(odsParser)",
                        {{"type", type}})
            : host.text("::tenon::parameters::parseItems<${type}, "
                        "${ir}::FieldParser<${type}::value_type>>(\n"
                        "    odsParser, [&] { return ${more}; })",
                        {{"type", type}, {"more", accept(repeat, ",")}});
    // An empty array prints nothing, and is only left out if it is the default.
    if (itemTypeOf(parameter).empty() || parameter.defaultValue.ends_with("()"))
      return call;
    return expand(
        "${empty}\n    ? ::llvm::FailureOr<${type}>(${type}())\n"
        "    : ${call}",
        {{"empty", nextIs({"%end"})}, {"type", type}, {"call", call}});
  }

  std::string value(const E &element) const {
    const ParameterModel &parameter = *element.parameter;
    std::string message =
        ("failed to parse " + model.def->getName() + " parameter '" +
         parameter.name + "' which is to be a `" + parameter.cppType + "`")
            .str();
    return resultOf(parameter) + " = " + valueCall(element) + ";\n" +
           failIfMissing(parameter, fail(stringLiteral(message)));
  }

  /// Parses a value that may be missing, and sets `flag` if it was there.
  std::string optionalValue(const E &element, const Lookahead &test,
                            StringRef flag) const {
    return expand("bool ${flag} = false;\n", {{"flag", flag}}) +
           scoped(conditionOf(test),
                  "::llvm::SMLoc odsStart = odsParser.getCurrentLocation();\n" +
                      value(element) + flag.str() +
                      " = odsParser.getCurrentLocation() != odsStart;\n");
  }

  static std::string scoped(StringRef condition, StringRef code) {
    return condition.empty() ? "{\n" + indent(code) + "}\n"
                             : branch(condition, code);
  }

  /// The call of a `custom` directive's parser, after what it needs.
  std::string customCall(const E &element, StringRef resultType) {
    std::string before, args;
    for (const E &argument : element.children) {
      args += ", ";
      if (argument.kind == E::String) {
        args += fill(argument.value);
      } else if (argument.kind == E::Variable) {
        customParsed.insert(argument.parameter);
        args += "::tenon::parameters::outputFor(" +
                resultOf(*argument.parameter) + ")";
      } else {
        const ParameterModel &target = *argument.children.front().parameter;
        if (target.isOptional())
          before += resultOf(target) + " = " + storedValue(target) + ";\n";
        args += "*" + resultOf(target);
      }
    }
    return before +
           expand(
               "${type} odsCustom = parse${name}(odsParser${args});\n",
               {{"type", resultType}, {"name", element.value}, {"args", args}});
  }

  std::string custom(const E &element) {
    std::string code = customCall(element, "auto") +
                       "if (::llvm::failed(odsCustom))\n  return {};\n";
    for (const ParameterModel *parameter : parametersOf(element))
      if (!parameter->isOptional())
        code += failIfMissing(
            *parameter,
            fail(stringLiteral(("custom parser failed to parse parameter '" +
                                parameter->name + "'")
                                   .str()),
                 "odsCustomLoc"));
    if (uses(code, "odsCustomLoc"))
      code.insert(0, "auto odsCustomLoc = odsParser.getCurrentLocation();\n");
    return scoped("", code);
  }

  std::string group(const E &element) {
    const E *first = element.firstParsed();
    std::string rest = sequence({first + 1, &element.children.back() + 1});
    std::string otherwise = sequence(element.elseChildren);
    Lookahead test = choicesAt(element).enter;
    if (first->kind == E::Literal)
      return branch(accept(test, first->value), rest, otherwise);
    if (first->kind == E::Variable && rest.empty() && otherwise.empty())
      return branch(conditionOf(test), value(*first));
    if (first->kind == E::Variable) {
      std::string flag = accessorName("odsHas", first->parameter->name);
      return optionalValue(*first, test, flag) + branch(flag, rest, otherwise);
    }
    // The directive's outputs hold `T()`, which need not be their default.
    for (const ParameterModel *parameter : parametersOf(*first))
      otherwise.insert(0, resultOf(*parameter) + " = ::llvm::failure();\n");
    return scoped(
        "", customCall(*first, host.text("${ir}::OptionalParseResult")) +
                branch("odsCustom.has_value()",
                       "if (::llvm::failed(*odsCustom))\n  return {};\n" + rest,
                       otherwise));
  }

  std::string params(const E &list) {
    std::string code;
    for (auto [index, member] : llvm::enumerate(list.children)) {
      ArrayRef<E> later = ArrayRef(list.children).drop_front(index + 1);
      if (later.empty()) {
        code += step(member);
        break;
      }
      Choices choices = choicesAt(member);
      std::string comma =
          llvm::all_of(later, isOmissible)
              ? "if (!(" + accept(choices.next, ",") + "))\n  break;\n"
              : expect(",");
      std::string flag = accessorName("odsHas", member.parameter->name);
      code += isOmissible(member) ? optionalValue(member, choices.enter, flag) +
                                        branch(flag, comma)
                                  : value(member) + comma;
    }
    return uses(code, "break") ? "do {\n" + indent(code) + "} while (false);\n"
                               : code;
  }

  /// Parses one `key = value` of a struct.
  std::string entry(const E &list) {
    std::string code =
        "::llvm::StringRef odsKey;\n" +
        branch("odsParser.parseKeyword(&odsKey)",
               fail(R"("expected a parameter name in struct")")) +
        expect("=");
    for (auto [index, member] : llvm::enumerate(list.children))
      code +=
          expand("if (!odsSeen[${index}] && odsKey == ${key}) {\n"
                 "  odsSeen[${index}] = true;\n${value}} else ",
                 {{"index", index},
                  {"key", stringLiteral(parametersOf(member).front()->name)},
                  {"value",
                   indent(member.parameter ? value(member) : custom(member))}});
    return code + scoped("", fail(R"("duplicate or unknown struct parameter )"
                                  R"(name: " << odsKey)"));
  }

  std::string structure(const E &list) {
    Var count("count", list.children.size());
    std::string code = expand("bool odsSeen[${count}] = {};\n", count);
    if (llvm::none_of(list.children, isOmissible))
      return scoped(
          "", code + expand("for (unsigned odsIndex = 0; odsIndex != ${count}; "
                            "++odsIndex) {\n"
                            "  if (odsIndex && odsParser.parseComma())\n"
                            "    return {};\n${entry}}\n",
                            {count, {"entry", indent(entry(list))}}));
    Choices choices = choicesAt(list);
    code += "do {\n" + indent(entry(list)) + "} while (" +
            accept(choices.next, ",") + ");\n";
    for (auto [index, member] : llvm::enumerate(list.children))
      if (!isOmissible(member))
        code +=
            branch("!odsSeen[" + llvm::utostr(index) + "]",
                   fail(stringLiteral("struct is missing required parameter: " +
                                      parametersOf(member)[0]->name.str())));
    return scoped(
        isOmissible(list) ? conditionOf(choices.enter, nextIs({"%word"})) : "",
        code);
  }

  const DefModel &model;
  const DefFormat &format;
  const Host &host;
  llvm::SmallPtrSet<const ParameterModel *, 4> customParsed;
};
} // namespace

std::string planParser(const DefModel &model, const DefFormat &format,
                       const Host &host) {
  return ParserPlanner(model, format, host).run();
}

} // namespace tenon::tblgen
