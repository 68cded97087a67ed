#include "Mill.h"

#include "MillDialect.cpp.inc"

void mill::MillDialect::initialize() { registerMillDialectOperations(this); }
