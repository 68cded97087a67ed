// Plans the accessors of stored and derived attributes.

#include "Plan/Op/Contributors.h"
#include "Support/Origins.h"

namespace tenon::tblgen {

std::vector<StringRef> attributeNames(const ResolvedOp &op) {
  std::vector<StringRef> names;
  for (const PartModel &attr :
       llvm::concat<const PartModel>(op.model.attrs, op.model.derivedAttrs))
    names.push_back(attr.name);
  llvm::sort(names);
  if (op.hasOperandSizes())
    names.emplace_back("operandSegmentSizes");
  return names;
}

const AttrConstraint *valueConstraint(const AttrConstraint &attr) {
  if (attr.buildsFromValue())
    return &attr;
  return attr.base->buildsFromValue() ? attr.base : nullptr;
}

bool hasCompleteValue(const AttrConstraint &attr) {
  static constexpr StringRef knownTypes[] = {"bool",
                                             "int8_t",
                                             "int16_t",
                                             "int32_t",
                                             "int64_t",
                                             "uint8_t",
                                             "uint16_t",
                                             "uint32_t",
                                             "uint64_t",
                                             "StringRef",
                                             "APInt",
                                             "APFloat",
                                             "Type",
                                             "ArrayRef<int32_t>",
                                             "ArrayRef<int64_t>"};
  return attr.returnType == attr.storageType ||
         (attr.enumModel && attr.returnType == attr.base->returnType) ||
         llvm::is_contained(knownTypes, canonicalType(attr.returnType));
}

bool convertsSimply(const AttrConstraint &attr) {
  static constexpr StringRef simple[] = {"$_self",
                                         "$_self != nullptr",
                                         "$_self.getValue()",
                                         "$_self.getInt()",
                                         "$_self.getValue().getZExtValue()",
                                         "$_self.getValue().getSExtValue()"};
  return !anyUnqualifiedName(attr.convertFromStorage,
                             [](StringRef name) {
                               return !isCppKeyword(name) &&
                                      !name.ends_with("_t");
                             }) &&
         llvm::is_contained(simple,
                            withoutMarks(attr.base->convertFromStorage)) &&
         attr.convertFromStorage.contains(attr.base->convertFromStorage);
}

static void addNameGetters(OpPlanner &planner, StringRef name, size_t index) {
  std::string getter = accessorName("get", name) + "AttrName";
  auto body = [&](StringRef opName) {
    return planner.text("return ${rt}::attributeName(${name}, ${index});",
                        {{"name", opName}, {"index", index}});
  };
  planner.cls.defineInline(planner.ir("StringAttr"), getter, {},
                           body("(*this)->getName()"));
  planner.cls
      .defineInline(planner.ir("StringAttr"), getter,
                    {{planner.ir("OperationName"), "name"}}, body("name"))
      .makeStatic();
}

/// Adds `getXAttr`, `setXAttr` and `removeXAttr`.
static void addStorageAccessors(OpPlanner &planner, const PartModel &part) {
  StringRef type = part.attr().storageType;
  std::string field = identifier(part.name), getter = part.getter() + "Attr";
  Var vars[] = {{"field", field}, {"get", getter}, {"type", type}};
  auto body = [&](StringRef inProperties, StringRef inDictionary) {
    return planner.text(
        planner.op.hasProperties() ? inProperties : inDictionary, vars);
  };
  planner.cls.defineInline(type, getter, {},
                           body("return odsFields().${field};",
                                "return "
                                "::llvm::dyn_cast_or_null<${type}>((*this)->"
                                "getDiscardableAttr(${get}Name()));"));
  planner.cls.defineInline(
      "void", accessorName("set", part.name) + "Attr", {{type.str(), "attr"}},
      body("odsFields().${field} = attr;",
           "(*this)->setDiscardableAttr(${get}Name(), attr);"));
  if (part.attr().isOptional)
    planner.cls.defineInline(
        planner.ir("Attribute"), accessorName("remove", part.name) + "Attr", {},
        body("${ir}::Attribute attr = ${get}();\n"
             "odsFields().${field} = {};\n"
             "return attr;",
             "return (*this)->removeDiscardableAttr(${get}Name());"));
}

static void addValueGetter(OpPlanner &planner, const PartModel &part) {
  const AttrConstraint &attr = part.attr();
  std::string body = "auto attr = " + part.getter() + "Attr();\n";
  if (attr.isOptional && attr.hasDefault() && !attr.isUnit)
    body += planner.text("if (!attr)\n"
                         "  ${rt}::loadDefault(odsSchema, ${slot}, "
                         "(*this)->getContext(), &attr);\n",
                         {{"slot", planner.op.slotOf(part)}});
  std::string converted =
      "return " + substitute(attr.convertFromStorage, {{"_self", "attr"}}) +
      ";";
  if (convertsSimply(attr)) {
    body += converted;
  } else {
    // The adaptor needs the conversion too.
    std::string helper = accessorName("odsGet", part.name);
    planner.cls
        .define(attr.returnType, helper, {{attr.storageType.str(), "attr"}},
                converted)
        .makeStatic();
    body += "return " + helper + "(attr);";
  }
  if (hasCompleteValue(attr))
    planner.cls.defineInline(attr.returnType, part.getter(), {}, body);
  else
    planner.cls.define(attr.returnType, part.getter(), {}, body);
}

static void addValueSetter(OpPlanner &planner, const PartModel &part) {
  if (!part.attr().base->buildsFromValue())
    return;
  const AttrConstraint &value = *valueConstraint(part.attr());
  bool takesOptional = part.attr().isOptional && !part.attr().isUnit;
  Param param = {takesOptional
                     ? ("::std::optional<" + value.returnType + ">").str()
                     : value.returnType.str(),
                 "attrValue"};
  std::string body = planner.text(
      "${rt}::setAttrValue(odsSchema, *this, ${slot}, ${value});",
      {{"slot", planner.op.slotOf(part)},
       {"value",
        takesOptional ? "attrValue ? &*attrValue : nullptr" : "&attrValue"}});
  std::string name = accessorName("set", part.name);
  if (hasCompleteValue(value))
    planner.cls.defineInline("void", name, {param}, body);
  else
    planner.cls.define("void", name, {param}, body);
}

void addAttrAccessors(OpPlanner &planner) {
  for (auto [index, name] : llvm::enumerate(attributeNames(planner.op))) {
    planner.cls.origin = {};
    if (const PartModel *part = planner.model.find(name))
      planner.credit(*part);
    addNameGetters(planner, name, index);
  }
  for (const PartModel &part : planner.model.attrs) {
    planner.credit(part);
    addStorageAccessors(planner, part);
    addValueGetter(planner, part);
    addValueSetter(planner, part);
  }
}

static std::string materializeDerived(OpPlanner &planner) {
  std::vector<std::string> entries, missing;
  for (const PartModel &part : planner.model.derivedAttrs) {
    StringRef convert = part.attr().convertFromStorage;
    if (convert.empty())
      missing.push_back(part.getter());
    entries.push_back(expand(
        "{${get}AttrName(), ${attr}}",
        {{"get", part.getter()},
         {"attr", planner.withContext(convert, "(*this)->getContext()",
                                      {{"_self", part.getter() + "()"}})}}));
  }
  if (!missing.empty())
    return "emitOpError(" +
           stringLiteral("op has non-materializable derived attributes '" +
                         llvm::join(missing, ", ") + "'") +
           ");\nreturn nullptr;";
  return planner.text(
      "${ir}::NamedAttribute attrs[] = {\n    ${entries}};\n"
      "return ${ir}::DictionaryAttr::get((*this)->getContext(), attrs);",
      {{"entries", llvm::join(entries, ",\n    ")}});
}

void addDerivedAttrs(OpPlanner &planner) {
  ArrayRef<PartModel> parts = planner.model.derivedAttrs;
  if (parts.empty())
    return;
  for (const PartModel &part : parts) {
    planner.credit(part);
    planner.cls.define(part.attr().returnType, part.getter(), {},
                       dedent(part.attr().derivedBody));
  }
  planner.cls.origin = {};
  planner.impliedInterfaces.push_back(
      planner.ir("DerivedAttributeOpInterface::Trait"));
  planner.cls
      .define("bool", "isDerivedAttribute", {{"::llvm::StringRef", "name"}},
              "return " +
                  joinMapped(parts, " || ",
                             [](const PartModel &part) {
                               return "name == " + stringLiteral(part.name);
                             }) +
                  ";")
      .makeStatic();
  planner.cls.define(planner.ir("DictionaryAttr"),
                     "materializeDerivedAttributes", {},
                     materializeDerived(planner));
}

} // namespace tenon::tblgen
