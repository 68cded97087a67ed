// The whole dialect. import_grammar.py writes two of these files.

include "SPIRVBase.td"
include "Grammar.td"
include "SPIRVTypes.td"
include "SPIRVOps.td"
include "Instructions.td"
