#include "tenon/TableGen/Operator.h"

#include "Hooks/Hooks.h"
#include "Support/Snippet.h"

#include "tenon/TableGen/Defs.h"

namespace tenon::tblgen {

//===----------------------------------------------------------------------===//
// Def
//===----------------------------------------------------------------------===//

StringRef Def::getDefName() const { return record ? displayName(record) : ""; }

bool Def::isA(StringRef className) const {
  return record && record->isSubClassOf(className);
}

bool Def::hasField(StringRef field) const {
  const llvm::RecordVal *value = record ? record->getValue(field) : nullptr;
  return value && !llvm::isa<llvm::UnsetInit>(value->getValue());
}

static void reportBadField(HookContext &context, const Record *def,
                           StringRef field, StringRef expected) {
  Site site(def, field, field);
  const llvm::RecordVal *value = def->getValue(field);
  std::string subject = ("'" + displayName(def) + "'").str();
  if (!value) {
    context.error(site, subject + " has no field '" + field + "'");
    std::vector<StringRef> names;
    for (const llvm::RecordVal &each : def->getValues())
      names.push_back(each.getName());
    context.reader.diags.suggest(site, names);
  } else if (llvm::isa<llvm::UnsetInit>(value->getValue())) {
    context.error(site, subject + " does not set the field '" + field + "'");
  } else {
    context.error(site, "field '" + field + "' of " + subject + " must be " +
                            expected + ", not '" +
                            value->getValue()->getAsString() + "'");
  }
}

template <typename InitT>
static const InitT *checkedField(HookContext &context, const Record *def,
                                 StringRef field, StringRef expected) {
  const auto *init = fieldAs<InitT>(def, field);
  if (def && !init)
    reportBadField(context, def, field, expected);
  return init;
}

template <typename InitT, typename Fn>
static auto checkedList(HookContext &context, const Record *def,
                        StringRef field, StringRef expected, Fn convert) {
  std::vector<decltype(convert(std::declval<const InitT *>()))> elements;
  if (!checkedField<llvm::ListInit>(context, def, field, expected))
    return elements;
  if (!llvm::all_of(listField(def, field), llvm::IsaPred<InitT>))
    reportBadField(context, def, field, expected);
  else
    for (const llvm::Init *init : listField(def, field))
      elements.push_back(convert(llvm::cast<InitT>(init)));
  return elements;
}

StringRef Def::getString(StringRef field) const {
  checkedField<llvm::StringInit>(*context, record, field, "a string");
  return stringField(record, field);
}

int64_t Def::getInt(StringRef field) const {
  checkedField<llvm::IntInit>(*context, record, field, "an int");
  return intField(record, field);
}

bool Def::getBit(StringRef field) const {
  checkedField<llvm::BitInit>(*context, record, field, "a bit");
  return bitField(record, field);
}

Def Def::getDef(StringRef field) const {
  return {defOf(checkedField<llvm::DefInit>(*context, record, field, "a def")),
          *context};
}

std::vector<StringRef> Def::getStrings(StringRef field) const {
  return checkedList<llvm::StringInit>(
      *context, record, field, "a list of strings",
      [](auto *init) { return init->getValue(); });
}

std::vector<int64_t> Def::getInts(StringRef field) const {
  return checkedList<llvm::IntInit>(
      *context, record, field, "a list of ints",
      [](auto *init) { return init->getValue(); });
}

std::vector<Def> Def::getDefs(StringRef field) const {
  return checkedList<llvm::DefInit>(
      *context, record, field, "a list of defs",
      [&](auto *init) { return Def(init->getDef(), *context); });
}

std::string Def::getCondition(StringRef self) const {
  if (!checkedField<llvm::DefInit>(*context, record, "predicate", "a def"))
    return "";
  std::string test =
      substitute(context->reader.constraint(record).predicate,
                 {{"_self", self}, {"_ctxt", self.str() + ".getContext()"}});
  return test.empty() ? "true" : test;
}

//===----------------------------------------------------------------------===//
// Part
//===----------------------------------------------------------------------===//

static const AttrConstraint *attrOf(const PartModel &part) {
  return part.kind == PartKind::Attr || part.kind == PartKind::DerivedAttr
             ? &part.attr()
             : nullptr;
}

static const EnumModel *enumOf(const PartModel &part) {
  if (part.kind == PartKind::Property)
    return part.property().enumModel;
  return attrOf(part) ? part.attr().enumModel : nullptr;
}

Part::Kind Part::getKind() const {
  static_assert(unsigned(Kind::Successor) == unsigned(PartKind::Successor));
  return static_cast<Kind>(model->kind);
}

StringRef Part::getName() const { return model->name; }
std::string Part::getGetterName() const { return model->getter(); }
bool Part::isVariadic() const { return model->isList(); }
Def Part::getConstraint() const { return {model->constraint->def, *context}; }

bool Part::isOptional() const {
  if (model->kind == PartKind::Property)
    return model->constraint->def->isSubClassOf("OptionalProp");
  return attrOf(*model) ? model->attr().isOptional
                        : model->arity() == Arity::Optional;
}

StringRef Part::getCppType() const {
  if (model->kind == PartKind::Property)
    return model->property().interfaceType;
  if (attrOf(*model))
    return model->attr().storageType;
  return model->isValue() ? model->type().cppType : "";
}

std::vector<Def> Part::getDecorators() const {
  std::vector<Def> decorators;
  decorators.reserve(model->decorators.size());
  for (const Record *def : model->decorators)
    decorators.emplace_back(def, *context);
  return decorators;
}

std::vector<EnumCase> Part::getEnumCases() const {
  if (const EnumModel *enumModel = enumOf(*model))
    return Enum(*enumModel, *context).getCases();
  return {};
}

bool Part::isBitEnum() const {
  return enumOf(*model) && enumOf(*model)->isBitEnum;
}

//===----------------------------------------------------------------------===//
// Operator
//===----------------------------------------------------------------------===//

StringRef Operator::getOperationName() const { return model->name; }
StringRef Operator::getDialectName() const { return model->dialect->name; }
StringRef Operator::getCppClassName() const { return model->className; }
StringRef Operator::getCppNamespace() const { return model->cppNamespace; }
StringRef Operator::getSummary() const { return model->summary; }
StringRef Operator::getDescription() const { return model->description; }
Def Operator::getDialect() const { return {model->dialect->def, *context}; }

template <typename Range>
static std::vector<Part> viewsOf(const Range &parts, HookContext &context) {
  std::vector<Part> views;
  views.reserve(llvm::range_size(parts));
  for (const PartModel &part : parts)
    views.emplace_back(part, context);
  return views;
}

std::vector<Part> Operator::getArguments() const {
  return viewsOf(llvm::make_pointee_range(model->arguments), *context);
}
std::vector<Part> Operator::getOperands() const {
  return viewsOf(model->operands, *context);
}
std::vector<Part> Operator::getAttributes() const {
  return viewsOf(model->attrs, *context);
}
std::vector<Part> Operator::getProperties() const {
  return viewsOf(model->properties, *context);
}
std::vector<Part> Operator::getResults() const {
  return viewsOf(model->results, *context);
}
std::vector<Part> Operator::getRegions() const {
  return viewsOf(model->regions, *context);
}
std::vector<Part> Operator::getSuccessors() const {
  return viewsOf(model->successors, *context);
}

std::optional<Part> Operator::findPart(StringRef name) const {
  if (const PartModel *part = model->find(name))
    return Part(*part, *context);
  return std::nullopt;
}

//===----------------------------------------------------------------------===//
// Definition
//===----------------------------------------------------------------------===//

Definition::Definition(HookContext &context) : Def(context.def, context) {}

static std::vector<Parameter> toParameters(ArrayRef<Param> params) {
  std::vector<Parameter> parameters;
  for (const Param &each : params)
    parameters.push_back({each.type, each.name, each.defaultValue});
  return parameters;
}

std::vector<AddedFunction> Definition::getAddedMethods() const {
  std::vector<AddedFunction> methods;
  for (const AddedMethod &each : context->additions.methods)
    methods.push_back({each.hook, each.returnType, each.name,
                       toParameters(each.params), each.isStatic, each.isConst});
  return methods;
}

std::vector<AddedFunction> Definition::getAddedBuilders() const {
  std::vector<AddedFunction> builders;
  for (const BuilderModel &each : context->additions.builders)
    builders.push_back(
        {each.hook, "", "", toParameters(each.params), /*isStatic=*/true});
  return builders;
}

std::vector<AddedNote> Definition::getAddedNotes() const {
  std::vector<AddedNote> notes;
  notes.reserve(context->additions.notes.size());
  for (const Note &each : context->additions.notes)
    notes.push_back({each.hook, each.title, each.markdown});
  return notes;
}

std::vector<Def> Definition::getAllDefs(StringRef className) const {
  return allDefs(className, *context);
}

std::vector<Def> allDefs(StringRef className, HookContext &context) {
  std::vector<Def> defs;
  for (const Record *def :
       context.reader.records.getAllDerivedDefinitionsIfDefined(className))
    defs.emplace_back(def, context);
  return defs;
}

std::vector<Def> Definition::getTraits() const {
  std::vector<Def> traits;
  traits.reserve(context->additions.traits.size());
  for (const TraitModel *trait : context->additions.traits)
    traits.emplace_back(trait->def, *context);
  return traits;
}

bool Definition::hasTrait(StringRef name) const {
  ArrayRef<const TraitModel *> present = context->additions.traits;
  const Record *def = context->reader.records.getDef(name);
  if (!def || !def->isSubClassOf("Trait"))
    return llvm::any_of(present, [&](const TraitModel *trait) {
      return trait->def->isSubClassOf(name);
    });
  std::vector<const TraitModel *> wanted;
  context->reader.addTraits(def, wanted);
  return llvm::all_of(wanted, [&](const TraitModel *trait) {
    return containsTrait(present, *trait);
  });
}

} // namespace tenon::tblgen
