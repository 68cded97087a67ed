#include "tenon/TableGen/Hook.h"

using namespace tenon::tblgen;

static void addCost(const Operator &op, OpClass &cls) {
  cls.addMethod("int", "getCost")
      .body("return " + llvm::Twine(op.getInt("cost")) + ";");
}

static ODSDialectHookRegistration millHook("mill", addCost);
