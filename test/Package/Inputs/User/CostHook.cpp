#include "tenon/TableGen/Backend.h"
#include "tenon/TableGen/Hook.h"

using namespace tenon::tblgen;

static void addCost(const Operator &op, OpClass &cls) {
  cls.addMethod("int", "getCost")
      .body("return " + llvm::Twine(op.getInt("cost")) + ";");
}

static void writeCosts(const Model &model, llvm::raw_ostream &os) {
  for (const Operator &op : model.getOps())
    os << op.getOperationName() << "," << op.getInt("cost") << "\n";
}

static ODSBackendRegistration costs("gen-costs", "List costs", writeCosts);
static ODSDialectHookRegistration millHook("mill", addCost);
