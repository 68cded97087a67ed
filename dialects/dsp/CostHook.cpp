// Gives the interface `Costed` to each op that says what a sample costs.

#include "tenon/TableGen/Hook.h"

using namespace tenon::tblgen;

static void addCost(const Operator &op, OpClass &cls) {
  if (!op.hasField("cyclesPerSample"))
    return;
  if (op.getResults().size() != 1)
    return cls.emitError(
        "an op with a cost needs one result, to count its samples");
  cls.addTrait("Dsp_Costed");
  cls.addMethod("uint64_t", "getCycles")
      .body("return uint64_t(getType().getLength()) * (" +
            op.getString("cyclesPerSample") + ");");
}

static ODSDialectHookRegistration costHook("dsp", addCost);
