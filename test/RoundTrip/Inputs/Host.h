// What these tests need of either host.

#ifndef TENON_TEST_ROUNDTRIP_HOST_H
#define TENON_TEST_ROUNDTRIP_HOST_H

#include "tenon/Dialect.h"

#ifdef TENON_HOST_MLIR
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#else
#include "tenon/IR/Parser.h"
#endif

/// Each dialect under test defines this.
void loadDialects(mlir::MLIRContext &context);

#endif // TENON_TEST_ROUNDTRIP_HOST_H
