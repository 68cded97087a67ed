#ifndef TENON_TEST_AVAILABILITY_ROVER_H
#define TENON_TEST_AVAILABILITY_ROVER_H

#include "tenon/Availability.h"
#include "tenon/Dialect.h"

#include "RoverDialect.h.inc"
#include "RoverEnums.h.inc"
#define GET_TYPEDEF_CLASSES
#include "RoverTypes.h.inc"
#define GET_ATTRDEF_CLASSES
#include "RoverAttrs.h.inc"
#define GET_OP_CLASSES
#include "RoverOps.h.inc"

#endif // TENON_TEST_AVAILABILITY_ROVER_H
