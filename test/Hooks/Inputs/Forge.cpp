#include "Forge.h"

#include "ForgeDialect.cpp.inc"
#include "ForgeInterfaces.cpp.inc"
#define GET_OP_CLASSES
#include "ForgeOps.cpp.inc"

using namespace forge;

void ForgeDialect::initialize() { addOperations<QuenchOp, WeldOp>(); }

// The hooks only declare these.
bool QuenchOp::isLong() { return getSeconds() > 60; }
int QuenchOp::getFuel() { return 0; }
int WeldOp::getFuel() { return 7; }
