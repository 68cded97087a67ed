#include "WellOps.h.inc"

well::DrawOp *draw;
