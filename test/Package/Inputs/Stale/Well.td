include "defs/Included.td"
