#include "Crop.h"

#include "CropDialect.cpp.inc"
#define GET_OP_CLASSES
#include "CropOps.cpp.inc"

void crop::CropDialect::initialize() { addOperations<ConstantOp, WindowOp>(); }

mlir::OpFoldResult crop::ConstantOp::fold(FoldAdaptor) { return getValue(); }
