#include "tenon/TableGen/Hook.h"

using namespace tenon::tblgen;

static void doNothing(const Operator &, OpClass &) {}

static ODSDialectHookRegistration first("forge", doNothing);
static ODSDialectHookRegistration second("forge", doNothing);
