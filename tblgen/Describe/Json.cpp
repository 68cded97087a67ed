// Writes the resolved model as JSON. docs/backends.md describes the format.

#include "Describe/Catalog.h"

#include "Model/Fields.h"
#include "Support/Origins.h"

#include "tenon/Version.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using llvm::json::Array;
using llvm::json::Object;
using llvm::json::Value;

namespace tenon::tblgen {

/// Raised when a key goes away or changes its meaning, not when one is added.
static constexpr int formatVersion = 1;

static Value text(StringRef string) {
  return llvm::json::isUTF8(string) ? string.str()
                                    : llvm::json::fixUTF8(string);
}

static Value textOrNull(StringRef string) {
  return string.empty() ? nullptr : text(string);
}

template <typename Range, typename Fn>
static Array arrayOf(const Range &items, Fn describe) {
  Array array;
  for (const auto &item : items)
    array.push_back(describe(item));
  return array;
}

static Array describeParams(ArrayRef<Param> params) {
  return arrayOf(params, [](const Param &param) {
    return Object{{"name", text(param.name)},
                  {"cppType", text(param.type)},
                  {"default", textOrNull(param.defaultValue)}};
  });
}

/// The methods called `name`, without their first `numHidden` parameters.
static Array describeBuilders(const ClassPlan &cls, StringRef name,
                              size_t numHidden) {
  Array builders;
  for (const MethodPlan &method : cls.methods()) {
    if (method.name != name)
      continue;
    bool isFromHook = method.origin.noun == "hook";
    builders.push_back(Object{
        {"parameters",
         describeParams(
             ArrayRef(method.params)
                 .drop_front(std::min(numHidden, method.params.size())))},
        {"origin", isFromHook               ? "hook"
                   : method.origin.site.def ? "td"
                                            : "default"},
        {"hook", textOrNull(isFromHook ? method.origin.name : "")}});
  }
  return builders;
}

static Object describeAdditions(const Additions &additions) {
  auto method = [](const AddedMethod &each) {
    return Object{{"hook", text(each.hook)},
                  {"name", text(each.name)},
                  {"returnType", text(each.returnType)},
                  {"parameters", describeParams(each.params)},
                  {"static", each.isStatic},
                  {"const", each.isConst},
                  {"comment", text(each.comment)}};
  };
  auto note = [](const Note &each) {
    return Object{{"hook", text(each.hook)},
                  {"title", text(each.title)},
                  {"markdown", text(each.markdown)}};
  };
  return Object{{"methods", arrayOf(additions.methods, method)},
                {"notes", arrayOf(additions.notes, note)},
                {"verifiers", additions.verifierSteps.size()}};
}

static Array describeTraits(ArrayRef<const TraitModel *> traits,
                            const Additions &additions) {
  static constexpr const char *kinds[] = {"native", "interface", "predicate",
                                          "internal"};
  Array array;
  for (auto [index, trait] : llvm::enumerate(traits))
    array.push_back(
        Object{{"name", text(displayName(trait->def))},
               {"kind", kinds[trait->kind]},
               {"cppName", textOrNull(trait->cppName)},
               {"origin", index < additions.numOwnTraits    ? "td"
                          : index < additions.traits.size() ? "hook"
                                                            : "inferred"}});
  return array;
}

/// How an op's operands, or its results, are split into their groups.
static StringRef segmentsOf(ArrayRef<PartModel> groups, bool hasSizes) {
  if (hasSizes)
    return "stored";
  size_t numVarying = llvm::count_if(groups, std::mem_fn(&PartModel::varies));
  return numVarying == 0 ? "fixed" : numVarying == 1 ? "single" : "equal";
}

static Value describeInference(const ResolvedOp &op) {
  if (op.inferredResults.empty())
    return nullptr;
  return arrayOf(op.inferredResults, [](const InferredResult &step) {
    Object object{{"result", step.result->index}};
    if (const PartModel *part = step.source.part) {
      object["from"] = Object{{"kind", nounOf(part->kind)},
                              {"index", part->index},
                              {"name", text(part->name)}};
      object["transform"] = textOrNull(step.source.transform);
    } else {
      object["builder"] = text(withoutMarks(step.result->type().builderCall));
    }
    return object;
  });
}

namespace {
class JsonWriter {
public:
  Object run(const Catalog &catalog) {
    auto def = [&](const DefPlan &plan) { return describe(plan); };
    Object root{
        {"version", formatVersion},
        {"generator", "tenon-tblgen " TENON_VERSION},
        {"dialect",
         catalog.dialect ? Value(describe(*catalog.dialect)) : nullptr},
        {"ops", arrayOf(catalog.ops,
                        [&](const OpPlan &plan) { return describe(plan); })},
        {"types", arrayOf(catalog.types, def)},
        {"attributes", arrayOf(catalog.attrs, def)},
        {"enums", arrayOf(catalog.enums, [&](const ExtendedEnum *each) {
           return describe(*each);
         })}};
    root["defs"] = describeReferenced();
    return root;
  }

private:
  /// Defs are named, not nested, since they may be shared or refer to
  /// themselves.
  Value reference(const Record *def) {
    referenced.insert(def);
    return Object{{"def", text(def->getName())}};
  }

  Value describe(const llvm::Init *init) {
    if (const Record *def = defOf(init))
      return reference(def);
    if (const auto *string = llvm::dyn_cast<llvm::StringInit>(init))
      return text(string->getValue());
    if (const auto *bit = llvm::dyn_cast<llvm::BitInit>(init))
      return bit->getValue();
    if (const auto *number = llvm::dyn_cast<llvm::IntInit>(init))
      return number->getValue();
    auto element = [&](const llvm::Init *each) { return describe(each); };
    if (const auto *bits = llvm::dyn_cast<llvm::BitsInit>(init))
      return arrayOf(bits->getBits(), element);
    if (const auto *list = llvm::dyn_cast<llvm::ListInit>(init))
      return arrayOf(list->getElements(), element);
    if (const auto *dag = llvm::dyn_cast<llvm::DagInit>(init))
      return Object{
          {"operator", describe(dag->getOperator())},
          {"arguments", arrayOf(llvm::seq(dag->getNumArgs()), [&](unsigned i) {
             return Object{{"name", textOrNull(dag->getArgNameStr(i))},
                           {"value", describe(dag->getArg(i))}};
           })}};
    return nullptr;
  }

  /// The fields of `def` that none of the ODS classes `known` declares.
  Object customFields(const Record *def, ArrayRef<StringRef> known) {
    Object fields;
    for (const llvm::RecordVal &field : def->getValues()) {
      auto declares = [&](StringRef name) {
        return def->isSubClassOf(name) &&
               def->getRecords().getClass(name)->getValue(field.getName());
      };
      if (llvm::none_of(known, declares))
        fields[field.getName()] = describe(field.getValue());
    }
    return fields;
  }

  Object describeReferenced() {
    Object defs;
    // The set grows while this runs.
    for (size_t i = 0; i != referenced.size();
         ++i) { // NOLINT(modernize-loop-convert)
      const Record *def = referenced[i];
      Object fields = customFields(def, {});
      defs[text(def->getName()).getAsString()->str()] = Object{
          {"classes",
           arrayOf(def->getSuperClasses(),
                   [](const Record *each) { return text(each->getName()); })},
          {"fields", std::move(fields)}};
    }
    return defs;
  }

  template <typename Model>
  Object describeClass(const Model &model, StringRef cppNamespace,
                       ArrayRef<StringRef> known) {
    return Object{{"def", text(model.def->getName())},
                  {"cppClassName", text(model.className)},
                  {"cppNamespace", text(cppNamespace)},
                  {"summary", text(model.summary)},
                  {"description", text(dedent(model.description))},
                  {"fields", customFields(model.def, known)}};
  }

  Object describe(const DialectModel &dialect) {
    Object object = describeClass(dialect, dialect.cppNamespace, {"Dialect"});
    object["name"] = text(dialect.name);
    object["dependentDialects"] = arrayOf(dialect.dependencies, text);
    return object;
  }

  Object describe(const PartModel &part) {
    static constexpr const char *arities[] = {"one", "optional", "variadic",
                                              "nested"};
    Object object{
        {"name", text(part.name)},
        {"getter", textOrNull(part.name.empty() ? "" : part.getter())},
        {"constraint", text(displayName(part.constraint->def))},
        {"summary", text(part.constraint->summary)},
        {"description", text(part.description)},
        {"decorators", arrayOf(part.decorators, [&](const Record *def) {
           return reference(def);
         })}};
    auto addField = [&](const auto &field, StringRef returnType,
                        bool isOptional) {
      object["storageType"] = text(field.storageType);
      object["cppType"] = text(returnType);
      object["optional"] = isOptional;
      object["default"] = textOrNull(field.defaultValue);
      object["enum"] = textOrNull(
          field.enumModel ? field.enumModel->qualifiedClassName() : "");
    };
    if (part.kind == PartKind::Attr || part.kind == PartKind::DerivedAttr)
      addField(part.attr(), part.attr().returnType, part.attr().isOptional);
    else if (part.kind == PartKind::Property)
      addField(part.property(), part.property().interfaceType,
               part.constraint->def->isSubClassOf("OptionalProp"));
    else
      object["arity"] = arities[std::to_underlying(part.arity())];
    if (part.isValue()) {
      object["cppType"] = text(part.type().cppType);
      object["sizesAttribute"] = textOrNull(part.type().sizesAttr);
    }
    return object;
  }

  Object describe(const OpPlan &plan) {
    const ResolvedOp &op = *plan.source;
    const OpModel &model = op.model;
    Object object = describeClass(model, model.cppNamespace, {"Op"});
    object["name"] = text(model.name);
    for (auto [key, parts] : {std::pair("operands", &model.operands),
                              {"results", &model.results},
                              {"attributes", &model.attrs},
                              {"derivedAttributes", &model.derivedAttrs},
                              {"properties", &model.properties},
                              {"regions", &model.regions},
                              {"successors", &model.successors}})
      object[key] = arrayOf(
          *parts, [&](const PartModel &part) { return describe(part); });
    object["arguments"] = arrayOf(model.arguments, [](const PartModel *part) {
      return Object{{"kind", nounOf(part->kind)}, {"index", part->index}};
    });
    object["segments"] =
        Object{{"operands", segmentsOf(model.operands, op.hasOperandSizes())},
               {"results", segmentsOf(model.results, op.hasResultSizes())}};
    object["infersTypes"] = op.infersTypes();
    object["inferredTypes"] = describeInference(op);
    object["assemblyFormat"] =
        textOrNull(dedent(model.assemblyFormat.value_or("")));
    object["traits"] = describeTraits(op.traits, op.additions);
    object["builders"] = describeBuilders(plan.op, "build", 2);
    object["added"] = describeAdditions(op.additions);
    return object;
  }

  Object describe(const DefPlan &plan) {
    const DefModel &model = *plan.source;
    Object object = describeClass(model, model.dialect->cppNamespace,
                                  {"TypeDef", "AttrDef"});
    object["name"] = textOrNull(model.name.value_or(""));
    object["mnemonic"] = textOrNull(model.mnemonic.value_or(""));
    object["parameters"] =
        arrayOf(model.parameters, [](const ParameterModel &each) {
          return Object{{"name", text(each.name)},
                        {"getter", text(each.getter())},
                        {"cppType", text(each.cppType)},
                        {"summary", text(each.summary)},
                        {"default", textOrNull(each.defaultValue)}};
        });
    object["assemblyFormat"] =
        textOrNull(dedent(model.assemblyFormat.value_or("")));
    object["traits"] = describeTraits(model.traits, model.additions);
    object["builders"] = describeBuilders(plan.cls, "get", 0);
    object["added"] = describeAdditions(model.additions);
    return object;
  }

  Object describe(const ExtendedEnum &model) {
    Object object = describeClass(
        model, model.cppNamespace,
        {"EnumInfo", "EnumAttrInfo", "BitEnumBase", "BitEnum", "BitEnumAttr"});
    object["underlyingType"] = text(model.underlyingType);
    object["bitEnum"] = model.isBitEnum;
    object["cases"] = arrayOf(model.cases, [&](const EnumCaseModel &each) {
      return Object{{"symbol", text(each.cppName())},
                    {"spelling", text(each.spelling)},
                    {"value", model.bitsOf(each)},
                    {"fields", customFields(each.def, {"EnumCase", "Attr"})}};
    });
    object["added"] = describeAdditions(model.additions);
    return object;
  }

  llvm::SetVector<const Record *> referenced;
};
} // namespace

std::string describeAsJson(const Catalog &catalog) {
  return llvm::formatv("{0:2}\n", Value(JsonWriter().run(catalog)));
}

} // namespace tenon::tblgen
