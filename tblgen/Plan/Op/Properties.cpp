// Plans the `Properties` struct, and the op's access to native properties.

#include "Plan/Op/Contributors.h"

namespace tenon::tblgen {
namespace {

/// A member of `Properties`.
struct Field {
  std::string name;
  std::string storageType;
  /// What its getter returns.
  std::string valueType;
  std::string initializer = {};
  std::string get = "$_storage";
  std::string set = "$_storage = $_value";
  /// Follows the field where two are compared.
  StringRef identity = {};
};

} // namespace

static Field sizesField(StringRef name, size_t count) {
  return {name.str(),
          expand("::std::array<int32_t, ${count}>", {{"count", count}}),
          "::llvm::ArrayRef<int32_t>",
          "{}",
          "$_storage",
          "::llvm::copy($_value, $_storage.begin())"};
}

static std::vector<Field> fieldsOf(const ResolvedOp &op) {
  std::vector<Field> fields;
  for (const PartModel *attr : op.slots) {
    std::string type = attr->attr().storageType.str();
    fields.push_back({attr->name.str(), type, type});
    fields.back().identity = ".getAsOpaquePointer()";
  }
  for (const PartModel &part : op.model.properties) {
    const PropertyConstraint &property = part.property();
    fields.push_back(
        {part.name.str(), property.storageType.str(),
         property.interfaceType.str(),
         property.hasDefault() ? " = " + property.initializer.str() : "",
         property.convertFromStorage.str(), dedent(property.assignToStorage)});
  }
  if (op.hasOperandSizes())
    fields.push_back(
        sizesField("operandSegmentSizes", op.model.operands.size()));
  if (op.hasResultSizes())
    fields.push_back(sizesField("resultSegmentSizes", op.model.results.size()));
  return fields;
}

static void addField(ClassPlan &cls, const Field &field) {
  std::string member = identifier(field.name), storage = "this->" + member;
  cls.addText(expand("using ${name}Ty = ${type};\n${name}Ty ${member}${init};",
                     {{"name", field.name},
                      {"type", field.storageType},
                      {"member", member},
                      {"init", field.initializer}}));
  Var vars[] = {{"_storage", storage}, {"_value", "propValue"}};
  cls.defineInline(field.valueType, accessorName("get", field.name), {},
                   "return " + substitute(field.get, vars) + ";")
      .makeConst();
  cls.defineInline("void", accessorName("set", field.name),
                   {{field.valueType, "propValue"}},
                   substitute(field.set, vars) + ";");
}

static void addComparison(ClassPlan &cls, ArrayRef<Field> fields) {
  std::vector<Param> params = {{"const " + cls.name + " &", "odsOther"}};
  std::string equal =
      joinMapped(fields, " &&\n       ", [](const Field &field) {
        return expand(
            "this->${name}${id} == odsOther.${name}${id}",
            {{"name", identifier(field.name)}, {"id", field.identity}});
      });
  cls.defineInline("bool", "operator==", params, "return " + equal + ";")
      .makeConst();
  cls.defineInline("bool", "operator!=", params,
                   "return !this->operator==(odsOther);")
      .makeConst();
}

std::string propertiesClass(const OpPlanner &planner) {
  return planner.text(planner.op.hasProperties() ? "detail::${op}Properties"
                                                 : "${ir}::EmptyProperties");
}

void addProperties(OpPlanner &planner) {
  std::vector<Field> fields = fieldsOf(planner.op);
  if (fields.empty())
    return;
  if (!planner.op.hasProperties()) {
    planner.fieldsStruct = planner.addStruct(
        "Fields", joinMapped(fields, "\n", [](const Field &field) {
          return field.storageType + " " + identifier(field.name) + ";";
        }));
    return;
  }
  planner.fieldsStruct = planner.text("${op}::Properties");
  ClassPlan &cls = planner.plan.properties;
  cls.name = planner.text("${op}Properties");
  cls.isStruct = true;
  for (const Field &field : fields)
    addField(cls, field);
  addComparison(cls, fields);
  if (planner.model.properties.empty())
    cls.defineInline(planner.ir("TypeID"), "resolveTypeID", {},
                     planner.text("return ${rt}::plainPropertiesId();"))
        .makeStatic();
}

/// The host's `getProperties` is slower, both to compile and to run.
static void addFieldsAccessor(OpPlanner &planner) {
  bool takesOperands =
      !planner.model.operands.empty() && !planner.op.hasTrait("ZeroOperands");
  planner.cls.defineInline(
      "Properties &", "odsFields", {},
      planner.text(
          "return *static_cast<Properties *>(${rt}::${locate}(*this));",
          {{"locate",
            takesOperands ? "propertiesAfterOperands" : "propertiesOf"}}));
}

void addPropertyAccessors(OpPlanner &planner) {
  if (planner.op.hasProperties())
    addFieldsAccessor(planner);
  for (const PartModel &part : planner.model.properties) {
    planner.credit(part);
    StringRef type = part.property().interfaceType;
    std::string setter = accessorName("set", part.name);
    planner.cls.defineInline(type, part.getter(), {},
                             "return odsFields()." + part.getter() + "();");
    planner.cls.defineInline("void", setter, {{type.str(), "propValue"}},
                             "odsFields()." + setter + "(propValue);");
  }
}

void addBytecode(OpPlanner &planner) {
  if (!planner.op.hasProperties())
    return;
  if (!planner.model.hasCustomEncoding) {
    planner.encodesProperties = true;
    planner.sharedModels[planner.ir("BytecodeOpInterface::Trait")] =
        "bytecodeTrait";
    return;
  }
  planner.cls
      .declare("::llvm::LogicalResult", "readProperties",
               {{planner.ir("DialectBytecodeReader &"), "reader"},
                {planner.ir("OperationState &"), "state"}})
      .makeStatic();
  planner.cls.declare("void", "writeProperties",
                      {{planner.ir("DialectBytecodeWriter &"), "writer"}});
}

} // namespace tenon::tblgen
