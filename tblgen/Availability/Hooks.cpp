// Generates the queries of ops, enums, types and attributes.

#include "Availability/Hooks.h"

#include "Availability/Targets.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace tenon::availability;
using llvm::ArrayRef;
using llvm::formatv;
using llvm::StringRef;

namespace tenon::tblgen {

static constexpr StringRef requirementType =
    "::tenon::availability::Requirement";
static constexpr StringRef kindNames[] = {"MinVersion", "MaxVersion",
                                          "Capability", "Extension"};
static constexpr StringRef queryNames[] = {"getMinVersion", "getMaxVersion",
                                           "getCapabilities", "getExtensions"};

static StringRef nameOf(Kind kind) {
  return kindNames[std::to_underlying(kind)];
}

namespace {

/// The body of a function, after the constants that it uses.
class Body {
public:
  /// The name of a constant array.
  std::string constant(StringRef type, ArrayRef<std::string> elements,
                       StringRef comment = {}) {
    if (elements.empty())
      return "{}";
    std::string list =
        llvm::join(elements, elements.size() > 4 ? ",\n    " : ", ");
    auto [entry, isNew] =
        names.try_emplace(list, "table" + llvm::utostr(names.size()));
    if (isNew)
      constants += formatv("static constexpr {0} {1}[] = {{{2}};{3}\n", type,
                           entry->second, list,
                           comment.empty() ? "" : " // " + quote(comment));
    return entry->second;
  }
  std::string constant(const Vocabulary &vocabulary, Alternatives features) {
    std::vector<std::string> elements;
    for (Feature each : features)
      elements.push_back(
          formatv("{{av::Kind::{0}, {1}}", nameOf(each.kind), each.index));
    return constant("av::Feature", elements, vocabulary.describe(features));
  }

  /// A statement that adds `need` to `result`.
  std::string add(const Need &need, StringRef enumCase = {}) {
    return formatv("result.add(av::Clause({0}::getVocabulary(), {1}{2}));\n",
                   need.target->cppClass,
                   constant(need.target->vocabulary, need.alternatives),
                   enumCase.empty() ? "" : ", " + quote(enumCase));
  }

  std::string finish() const {
    return "namespace av = ::tenon::availability;\n" + constants + code;
  }
  std::string finishQuery() {
    code = "av::Requirement result;\n" + code + "return result;";
    return finish();
  }

  std::string code;

private:
  std::string constants;
  std::map<std::string, std::string> names;
};

/// An attribute, property or parameter of an enum type.
struct EnumSource {
  StringRef name;
  std::string getter;
  /// What any of its cases needs.
  Needs needs = {};
  /// The most clauses that one value has.
  size_t maxClauses = 0;
};

} // namespace

static EnumSource readSource(StringRef name, std::string getter,
                             ArrayRef<Def> cases, bool isBitEnum,
                             Targets &targets, HookOutput &output) {
  EnumSource source = {name, std::move(getter)};
  for (const Def &each : cases) {
    const Needs &needs = targets.getNeeds(each, output);
    source.maxClauses = std::max(source.maxClauses, needs.size());
    for (const Need &need : needs)
      if (!llvm::is_contained(source.needs, need))
        source.needs.push_back(need);
  }
  if (isBitEnum)
    source.maxClauses = source.needs.size();
  return source;
}

static std::vector<Def> defsOf(ArrayRef<EnumCase> cases) {
  std::vector<Def> defs;
  for (const EnumCase &each : cases)
    defs.push_back(each.def);
  return defs;
}

/// A parameter or an optional property tells its enum only by its C++ type.
static EnumSource readSourceOfType(const Definition &owner, StringRef name,
                                   const std::string &getter, StringRef type,
                                   Targets &targets, HookOutput &output) {
  type = type.ltrim(':');
  if (type.consume_front("std::optional<"))
    type = type.drop_back().ltrim(':');
  for (const Def &info : owner.getAllDefs("EnumInfo"))
    if (type == info.getString("cppType").ltrim(':'))
      return readSource(name, getter, info.getDefs("enumerants"),
                        info.isA("BitEnumBase"), targets, output);
  return {};
}

static void checkLimit(const Needs &own, ArrayRef<EnumSource> sources,
                       HookOutput &output) {
  size_t count = own.size();
  for (const EnumSource &source : sources)
    count += source.maxClauses;
  if (count > Requirement::kMaxClauses)
    output.emitError(
        formatv("the requirement can have {0} clauses, but the limit is {1}",
                count, Requirement::kMaxClauses));
}

/// Statements that gather the clauses that mention `kind`, or all of them.
static Body gather(const Needs &own, ArrayRef<EnumSource> sources,
                   std::optional<Kind> kind) {
  auto isWanted = [&](const Need &need) {
    return !kind || need.mentions(*kind);
  };
  Body body;
  for (const Need &need : llvm::make_filter_range(own, isWanted))
    body.code += body.add(need);
  // `std::optional` takes the value of a required and an optional one alike.
  for (const EnumSource &source : sources)
    if (llvm::any_of(source.needs, isWanted))
      body.code += formatv("if (::std::optional value = {0}())\n"
                           "  result.add(requirementOf(*value), {1}{2});\n",
                           source.getter, quote(source.name),
                           kind ? ", av::Kind::" + nameOf(*kind).str() : "");
  return body;
}

static std::string describe(const Needs &needs, StringRef separator) {
  std::vector<std::string> texts;
  for (const Need &need : needs)
    texts.push_back(need.target->vocabulary.describe(need.alternatives));
  return llvm::join(texts, separator);
}

static void addNote(const Needs &own, ArrayRef<EnumSource> sources,
                    HookOutput &output) {
  std::string text =
      own.empty() ? "" : "- Needs " + describe(own, ".\n- Needs ") + ".\n";
  for (const EnumSource &source : sources)
    if (!source.needs.empty())
      text += formatv("- Needs what the value of `{0}` needs.\n", source.name);
  if (!text.empty())
    output.addNote("Availability", text);
}

static void extendOp(const Operator &op, OpClass &cls) {
  Targets &targets = Targets::get(op, cls);
  const Needs &own = targets.getNeeds(op, cls);
  std::vector<EnumSource> sources;
  for (const Part &part : op.getArguments()) {
    if (part.getKind() == Part::Kind::Property && !targets.empty())
      sources.push_back(readSourceOfType(op, part.getName(),
                                         part.getGetterName(),
                                         part.getCppType(), targets, cls));
    else
      sources.push_back(readSource(part.getName(), part.getGetterName(),
                                   defsOf(part.getEnumCases()),
                                   part.isBitEnum(), targets, cls));
  }
  checkLimit(own, sources, cls);
  addNote(own, sources, cls);
  for (Kind kind : {Kind::MinVersion, Kind::MaxVersion, Kind::Capability,
                    Kind::Extension}) {
    Body body = gather(own, sources, kind);
    if (body.code.empty())
      continue;
    cls.addTrait(("Query" + nameOf(kind) + "Interface").str());
    cls.addMethod(requirementType, queryNames[std::to_underlying(kind)])
        .body(body.finishQuery());
  }
}

static void extendEnum(const Enum &info, EnumHelpers &helpers) {
  Targets &targets = Targets::get(info, helpers);
  std::vector<EnumCase> cases = info.getCases();
  Body body;
  std::string note;
  for (const EnumCase &each : cases) {
    const Needs &needs = targets.getNeeds(each.def, helpers);
    if (needs.empty())
      continue;
    note += formatv("- `{0}` needs {1}.\n", each.spelling,
                    describe(needs, "; and "));
    std::string bits = formatv("static_cast<{0}>({1}u)", info.getCppClassName(),
                               static_cast<uint64_t>(each.value));
    body.code +=
        !info.isBitEnum() ? formatv("case {0}:\n", bits).str()
        : each.value
            ? formatv("if (bitEnumContainsAll(value, {0})) {{\n", bits).str()
            : formatv("if (value == {0}) {{\n", bits).str();
    for (const Need &need : needs)
      body.code += "  " + body.add(need, each.spelling);
    body.code += info.isBitEnum() ? "}\n" : "  break;\n";
  }
  if (body.code.empty())
    return;
  if (!info.isBitEnum())
    body.code = "switch (value) {\n" + body.code + "default:\n  break;\n}\n";
  checkLimit(
      {}, readSource({}, {}, defsOf(cases), info.isBitEnum(), targets, helpers),
      helpers);
  helpers.addNote("Availability", note);
  helpers
      .addFunction(requirementType, "requirementOf",
                   {{info.getCppClassName().str(), "value"}})
      .body(body.finishQuery())
      .comment("What a target must have for `value` to be used.");
}

static void addVocabulary(const Vocabulary &vocabulary, GeneratedClass &cls) {
  Body body;
  std::string tables;
  for (Kind kind : {Kind::MinVersion, Kind::Capability, Kind::Extension}) {
    std::vector<std::string> rows;
    for (const Case &each : vocabulary.getCases(kind)) {
      std::vector<std::string> needs;
      for (Alternatives clause : each.needs)
        needs.push_back(body.constant(vocabulary, clause));
      std::string needsTable = body.constant("av::Alternatives", needs);
      rows.push_back(formatv("{{{0}, {1}u, {2}, {3}}", quote(each.name),
                             each.value, needsTable,
                             body.constant(vocabulary, each.implies)));
    }
    tables += ", " + body.constant("av::Case", rows);
  }
  body.code = formatv("static constexpr av::Vocabulary vocabulary = "
                      "{{{0}{1}};\nreturn vocabulary;",
                      quote(vocabulary.dialect), tables);
  cls.addMethod("const ::tenon::availability::Vocabulary &", "getVocabulary")
      .makeStatic()
      .body(body.finish());
}

static void addTypeRules(const AttrOrTypeDef &attr, Targets &targets,
                         GeneratedClass &cls) {
  Body body;
  Needs all;
  for (const Def &rule : attr.getDefs("typeRules")) {
    body.code += "if (" + rule.getDef("type").getCondition("type") + ") {\n";
    for (const Need &need : targets.getNeeds(rule, cls)) {
      body.code += "  " + body.add(need);
      all.push_back(need);
    }
    body.code += "}\n";
  }
  checkLimit(all, {}, cls);
  body.code = "(void)type;\n" + body.code;
  cls.addMethod(requirementType, "getTypeRequirement",
                {{"::tenon::TENON_HOST::Type", "type"}})
      .makeStatic()
      .body(body.finishQuery());
}

static void extendTypeOrAttr(const AttrOrTypeDef &def, GeneratedClass &cls) {
  Targets &targets = Targets::get(def, cls);
  if (def.isA("TargetEnvAttr")) {
    addVocabulary(targets[def].vocabulary, cls);
    return addTypeRules(def, targets, cls);
  }
  if (targets.empty() && !def.isA("HasAvailability"))
    return;
  const Needs &own = targets.getNeeds(def, cls);
  std::vector<EnumSource> sources;
  std::string nested;
  for (const DefParameter &parameter : def.getParameters()) {
    sources.push_back(readSourceOfType(def, parameter.name,
                                       parameter.getterName, parameter.cppType,
                                       targets, cls));
    nested += formatv("visitor.visit({0}());\n", parameter.getterName);
  }
  Body body = gather(own, sources, std::nullopt);
  if (body.code.empty() && (nested.empty() || !def.isA("HasAvailability")))
    return;
  checkLimit(own, sources, cls);
  addNote(own, sources, cls);
  cls.addTrait(def.isA("TypeDef") ? "QueryTypeInterface"
                                  : "QueryAttrInterface");
  cls.addMethod(requirementType, "getRequirement")
      .makeConst()
      .body(body.finishQuery());
  cls.addMethod("void", "visitNested",
                {{"const ::tenon::TENON_HOST::NestedVisitor &", "visitor"}})
      .makeConst()
      .body(nested.empty() ? "(void)visitor;" : nested);
}

void registerAvailabilityHooks() {
  static ODSDialectHookRegistration ops(everyDialect, "availability", extendOp);
  static ODSEnumHookRegistration enums(everyDialect, "availability",
                                       extendEnum);
  static ODSTypeHookRegistration types(everyDialect, "availability",
                                       extendTypeOrAttr);
  static ODSAttrHookRegistration attrs(everyDialect, "availability",
                                       extendTypeOrAttr);
}

} // namespace tenon::tblgen
