// The syntax and checks that function-like ops share.

#ifndef TENON_IR_FUNCTIONIMPLEMENTATION_H
#define TENON_IR_FUNCTIONIMPLEMENTATION_H

#include "tenon/IR/OpImplementation.h"

namespace tenon::thin {

// These work on an op with one region, and the inherent attributes `sym_name`,
// `function_type`, `arg_attrs` and `res_attrs`.

/// Parses `@name(%x: i32 {attrs}) -> (f32 {attrs})` into those attributes.
ParseResult parseFunctionHeader(OpAsmParser &parser, OperationState &state,
                                SmallVectorImpl<OpAsmParser::Argument> &args);
void printFunctionHeader(OpAsmPrinter &printer, Operation *op);

/// Parses `attributes {...}` and the body, either of which may be left out.
ParseResult parseFunctionBody(OpAsmParser &parser, OperationState &state,
                              ArrayRef<OpAsmParser::Argument> args);
/// `elided` are the attributes, beyond the header's, that other text gives.
void printFunctionBody(OpAsmPrinter &printer, Operation *op,
                       ArrayRef<StringRef> elided = {});

/// Checks the entry block and the attribute lists against the type.
LogicalResult verifyFunction(Operation *op);

} // namespace tenon::thin

#endif // TENON_IR_FUNCTIONIMPLEMENTATION_H
