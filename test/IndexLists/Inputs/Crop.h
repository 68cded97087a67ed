#ifndef CROP_H
#define CROP_H

#include "tenon/Dialect.h"

#include "CropDialect.h.inc"
#define GET_OP_CLASSES
#include "CropOps.h.inc"

#endif // CROP_H
