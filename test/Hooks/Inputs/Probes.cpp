// Hooks that show what they see, or that make mistakes.

#include "tenon/TableGen/Hook.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace tenon::tblgen;
using llvm::errs;
using llvm::StringRef;

static void show(StringRef title, const std::vector<Part> &parts) {
  for (const Part &part : parts) {
    errs() << title << " " << part.getName() << " " << part.getGetterName()
           << " " << part.getConstraint().getDefName() << " "
           << part.getCppType().rsplit("::").second
           << (part.isOptional() ? " optional" : "")
           << (part.isVariadic() ? " variadic" : "")
           << (part.isBitEnum() ? " bits" : "");
    for (const EnumCase &each : part.getEnumCases())
      errs() << " " << each.symbol << "/" << each.spelling << "=" << each.value;
    for (const Def &decorator : part.getDecorators())
      errs() << " unit=" << decorator.getString("unit");
    errs() << "\n";
  }
}

static void showFields(const Operator &op) {
  errs() << "fields " << op.getInt("heat") << " " << op.getBit("isLoud") << " "
         << op.getString("smith") << " " << op.getDef("metal").getDefName()
         << " " << llvm::join(op.getStrings("tools"), "+") << " "
         << op.getInts("blows").size() << " " << op.getDefs("alloys").size()
         << " " << op.hasField("smith") << op.hasField("apprentice")
         << op.hasField("absent") << " " << op.isA("Op") << op.isA("Dialect")
         << "\n";
}

static void view(const Operator &op, OpClass &) {
  errs() << op.getOperationName() << " " << op.getDialectName() << " "
         << op.getDialect().getDefName() << " " << op.getCppNamespace() << " "
         << op.getCppClassName() << " '" << op.getSummary() << "' '"
         << op.getDescription() << "'\narguments";
  for (const Part &part : op.getArguments())
    errs() << " " << part.getName()
           << (part.getKind() == Part::Kind::Attribute ? "=" : "");
  errs() << "\n";
  show("operand", op.getOperands());
  show("attribute", op.getAttributes());
  show("result", op.getResults());
  show("region", op.getRegions());
  show("successor", op.getSuccessors());
  errs() << "traits";
  for (const Def &trait : op.getTraits())
    errs() << " " << trait.getDefName();
  for (StringRef name : {"Terminator", "AllTypesMatch", "Commutative"})
    errs() << " " << op.hasTrait(name);
  errs() << "\n";
  showFields(op);
}
static ODSDialectHookRegistration viewHook("view", view);

/// Says which traits earlier hooks have added, and adds `trait`.
static DialectHook takeTurn(StringRef trait) {
  return [trait](const Operator &op, OpClass &cls) {
    errs() << "adding " << trait << " after";
    for (const Def &each : op.getTraits())
      errs() << " " << each.getDefName();
    errs() << ".\n";
    cls.addTrait(trait);
  };
}
static ODSDialectHookRegistration third("order", "c", takeTurn("Hot"));
static ODSDialectHookRegistration first("order", "a", takeTurn("Glowing"));
static ODSDialectHookRegistration last("order", "d", takeTurn("Hot"));
static ODSDialectHookRegistration second("order", "b", takeTurn("Commutative"));

/// Does what the op's own fields ask for.
static void obey(const Operator &op, OpClass &cls) {
  if (op.hasField("addedTrait"))
    cls.addTrait(op.getString("addedTrait"));
  if (op.hasField("addedMethod"))
    cls.addMethod("int", op.getString("addedMethod")).body("return 0;");
  if (op.hasField("readInt"))
    op.getInt(op.getString("readInt"));
  if (op.hasField("readInts"))
    op.getInts(op.getString("readInts"));
  if (op.hasField("blamedPart"))
    cls.emitError(*op.findPart(op.getString("blamedPart")), "this is cracked");
  if (op.hasField("blamedDef"))
    cls.emitError(op.getDef("blamedDef"), "this has rusted");
  if (op.getCppClassName() == "Blamed")
    cls.emitError("this is bent");
  if (op.getCppClassName() == "StaticConst")
    cls.addMethod("int", "count").makeStatic().makeConst();
  if (op.getCppClassName() == "Parameters") {
    cls.addMethod("int", "count", {{"int", "n"}, {"int", "n"}});
    cls.addBuilder({{"int", "first", "1"}, {"int", "second"}});
  }
  if (op.getCppClassName() == "SameBuilder")
    cls.addBuilder({{"int", "heat"}});
}
static ODSDialectHookRegistration obeyHook("slag", obey);
static ODSDialectHookRegistration rivalHook("slag", "rival",
                                            [](const Operator &, OpClass &cls) {
                                              cls.addMethod("int", "getRival");
                                            });
