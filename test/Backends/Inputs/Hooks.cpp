// A hook of each kind, and a backend that reads what they add.

#include "tenon/TableGen/Backend.h"
#include "tenon/TableGen/Hook.h"

using namespace tenon::tblgen;
using llvm::Twine;

static void extendOp(const Operator &op, OpClass &cls) {
  if (!op.hasField("tool"))
    return;
  Def tool = op.getDef("tool");
  cls.addTrait("AlwaysSpeculatable");
  cls.addMethod("int", "getHours")
      .body("return " + Twine(tool.getInt("cost")) + ";")
      .comment("How long it takes.");
  cls.addNote("Tools", "Needs a **" + tool.getDefName() + "**.");
}

static void extendType(const AttrOrTypeDef &type, GeneratedClass &cls) {
  DefParameter size = type.getParameters().front();
  cls.addTrait("Weighed");
  cls.addMethod("unsigned", "getWeight")
      .makeConst()
      .body("return " + Twine(type.getInt("grams")) + " * " + size.getterName +
            "();");
  cls.addBuilder({}).body("return $_get($_ctxt, 12);");
  cls.addVerifier("if (!" + size.name + ")\n  return emitError() << " +
                  quote(type.getName().str() + " is empty") + ";");
}

static void extendAttr(const AttrOrTypeDef &attr, GeneratedClass &cls) {
  cls.addMethod("const char *", "getLabel")
      .makeStatic()
      .makeInline()
      .body("return " + quote(attr.getMnemonic()) + ";");
}

static void extendEnum(const Enum &fruit, EnumHelpers &helpers) {
  std::string type = fruit.getCppClassName().str(), body;
  std::vector<int64_t> months = fruit.getInts("months");
  for (const EnumCase &each : fruit.getCases())
    body += ("if (fruit == " + type + "::" + each.symbol + ")\n  return " +
             Twine(months.at(each.value)) + ";\n")
                .str();
  helpers.addFunction("int", "ripensIn", {{type, "fruit"}})
      .body(body + "return 0;");
  helpers
      .addFunction("bool", "isLate", {{type, "fruit"}, {"int", "after", "8"}})
      .makeInline()
      .body("return ripensIn(fruit) > after;");
}

static void listAdded(const Definition &def, llvm::raw_ostream &os) {
  for (const Def &trait : def.getTraits())
    os << " +" << trait.getDefName();
  for (const AddedFunction &method : def.getAddedMethods())
    os << " " << method.hook << ":" << method.name;
  for (const AddedFunction &builder : def.getAddedBuilders())
    os << " builder/" << builder.parameters.size();
  for (const AddedNote &note : def.getAddedNotes())
    os << " note:" << note.title;
  os << "\n";
}

static void writeInventory(const Model &model, llvm::raw_ostream &os) {
  if (std::optional<Def> dialect = model.getDialect())
    os << dialect->getString("region") << "\n";
  for (const Operator &op : model.getOps())
    listAdded(op, os << op.getOperationName());
  for (const AttrOrTypeDef &type : model.getTypes())
    listAdded(type, os << type.getCppClassName());
  for (const AttrOrTypeDef &attr : model.getAttributes())
    listAdded(attr, os << attr.getCppClassName());
  for (const Enum &each : model.getEnums())
    listAdded(each, os << each.getCppClassName());
  for (const Def &tool : model.getDefs("Tool")) {
    if (tool.getInt("cost") < 0)
      model.emitError(tool, "a tool cannot save time");
    os << tool.getDefName() << "\n";
  }
}

static ODSDialectHookRegistration opHook("orchard", extendOp);
static ODSTypeHookRegistration typeHook("orchard", extendType);
static ODSAttrHookRegistration attrHook("orchard", extendAttr);
static ODSEnumHookRegistration enumHook("::orchard", "seasons", extendEnum);
static ODSBackendRegistration inventory("gen-inventory", "List the orchard",
                                        writeInventory);
