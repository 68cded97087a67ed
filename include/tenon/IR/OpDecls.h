// What generated op declarations need on the thin IR.

#ifndef TENON_IR_OPDECLS_H
#define TENON_IR_OPDECLS_H

#ifdef TENON_HOST_MLIR
#error "this file was generated for the thin IR, but is compiled for MLIR"
#endif

#include "tenon/Engine/Facade.h"
#include "tenon/IR/Interfaces.h"

#endif // TENON_IR_OPDECLS_H
