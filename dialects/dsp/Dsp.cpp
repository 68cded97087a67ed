#include "Dsp.h"

using namespace tenon::ir;
using namespace dsp;

#include "DspDialect.cpp.inc"
#include "DspEnums.cpp.inc"
#include "DspInterfaces.cpp.inc"
#define GET_ATTRDEF_CLASSES
#include "DspAttrs.cpp.inc"
#define GET_TYPEDEF_CLASSES
#include "DspTypes.cpp.inc"
#define GET_OP_CLASSES
#include "DspOps.cpp.inc"

void DspDialect::initialize() {
  addAttributes<TargetEnvAttr>();
  addInterfaces<tenon::TENON_HOST::TargetInterfaceOf<TargetEnvAttr>>();
  addTypes<
#define GET_TYPEDEF_LIST
#include "DspTypes.cpp.inc"
      >();
  addOperations<
#define GET_OP_LIST
#include "DspOps.cpp.inc"
      >();
}

LogicalResult SignalType::verify(function_ref<InFlightDiagnostic()> emitError,
                                 unsigned length) {
  if (length == 0)
    return emitError() << "a signal needs at least one sample";
  return success();
}

LogicalResult ChainOp::verifyRegions() {
  uint64_t cycles = 0;
  walk([&](Costed step) { cycles += step.getCycles(); });
  if (getBudget() && cycles > *getBudget())
    return emitOpError("takes ")
           << cycles << " cycles, but has only " << *getBudget();
  return success();
}

OpFoldResult GainOp::fold(FoldAdaptor) {
  return getFactor().isExactlyValue(1.0) ? getInput() : Value();
}

/// Two gains in a row are one.
LogicalResult GainOp::canonicalize(GainOp op, PatternRewriter &rewriter) {
  auto first = op.getInput().getDefiningOp<GainOp>();
  if (!first)
    return failure();
  rewriter.replaceOpWithNewOp<GainOp>(op, first.getInput(),
                                      first.getFactor() * op.getFactor());
  return success();
}

LogicalResult FirOp::verify() {
  if (getTaps().empty() || getTaps().size() > getType().getLength())
    return emitOpError("needs between 1 and ")
           << getType().getLength() << " taps";
  return success();
}
