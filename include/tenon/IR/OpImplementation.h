// All that custom syntax needs.

#ifndef TENON_IR_OPIMPLEMENTATION_H
#define TENON_IR_OPIMPLEMENTATION_H

#include "tenon/IR/AsmParser.h"
#include "tenon/IR/AsmPrinter.h"

#endif // TENON_IR_OPIMPLEMENTATION_H
