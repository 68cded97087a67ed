#include "Dialects.h"

#include "Arith.h"
#include "Cf.h"
#include "Dsp.h"
#include "Flow.h"
#include "Func.h"
#include "GPU.h"
#include "Hint.h"
#include "MemRef.h"
#include "SCF.h"
#include "Structured.h"
#include "Tensor.h"
#ifdef TENON_HAS_SPIRV
#include "SPIRVTypes.h"
#endif

#include "tenon/Availability.h"
#include "tenon/Opt/OptMain.h"

tenon::thin::DialectRegistry tenon::allDialects() {
  ir::DialectRegistry registry;
  registry.insert<arith::ArithDialect, cf::CfDialect, dsp::DspDialect,
                  flow::FlowDialect, func::FuncDialect, gpu::GPUDialect,
                  hint::HintDialect, memref::MemRefDialect, scf::SCFDialect,
                  structured::StructuredDialect, tensor::TensorDialect>();
#ifdef TENON_HAS_SPIRV
  registry.insert<spirv::SPIRVDialect>();
#endif
  return registry;
}

void tenon::registerDialectPasses() {
  thinhost::registerTargetEnvPasses();
  ir::registerPass([] { return gpu::createMapLoopsPass(); });
#ifdef TENON_HAS_SPIRV
  gpu::registerSPIRVPasses();
  ir::registerOutputFormat("emit-spirv", "Write a SPIR-V binary",
                           spirv::emitBinary);
#endif
}
