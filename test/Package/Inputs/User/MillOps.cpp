#include "Mill.h"

#include "MillOps.cpp.inc"
