// Makes every kind of addition to the ops of the forge dialect.

#include "tenon/TableGen/Hook.h"

using namespace tenon::tblgen;

static void addTraits(const Operator &op, OpClass &cls) {
  cls.addTrait("Heated");
  cls.addTrait("Heated");
  if (op.getOperationName() != "forge.weld")
    return;
  cls.addTrait("Pure");
  cls.addTrait("SameOperandsAndResultType");
}

static void addMethods(const Operator &op, OpClass &cls) {
  cls.addMethod("int", "getHeat")
      .body("return " + llvm::Twine(op.getInt("heat")) + ";")
      .comment("In degrees.");
  cls.addMethod("const char *", "getMotto")
      .makeStatic()
      .makeInline()
      .body("return " + quote(op.getString("motto")) + ";");
  cls.addMethod("int", "scale", {{"int", "value"}, {"int", "factor", "2"}})
      .makeConst()
      .body("return value * factor;");
  if (!op.findPart("seconds"))
    return;
  cls.addMethod("bool", "isLong");
  cls.addBuilder({{"double", "minutes"}})
      .body("build($_builder, $_state, static_cast<uint32_t>(minutes * 60));");
  cls.addVerifier("if (getSeconds() == 1)\n  return ::llvm::success();");
  cls.addVerifier("if (getSeconds() < 5)\n  return emitOpError(\"is brief\");");
}

// Registered against the order of their names, which is the one they run in.
static ODSDialectHookRegistration traits("forge", "forge-traits", addTraits);
static ODSDialectHookRegistration methods("forge", addMethods);
