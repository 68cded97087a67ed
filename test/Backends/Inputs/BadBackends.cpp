#include "tenon/TableGen/Backend.h"

using namespace tenon::tblgen;

static void writeNothing(const Model &, llvm::raw_ostream &) {}

static ODSBackendRegistration taken("gen-json", "", writeNothing);
static ODSBackendRegistration malformed("o", "", writeNothing);
