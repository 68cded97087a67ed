#include "tenon/TableGen/Hook.h"

using namespace tenon::tblgen;

static ODSDialectHookRegistration hook("well",
                                       [](const Operator &, OpClass &cls) {
                                         cls.addMethod("int", "getDepth");
                                       });
