#include "Hint.h"

#include "HintDialect.cpp.inc"

void tenon::hint::HintDialect::initialize() {}
