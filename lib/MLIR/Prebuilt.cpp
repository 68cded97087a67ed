// Instantiates what the header declares.

#define TENON_EXTERN
#include "tenon/MLIR/Prebuilt.h"
