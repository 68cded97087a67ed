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

int main(int argc, char **argv) {
  using namespace tenon;
  ir::DialectRegistry registry;
  registry.insert<arith::ArithDialect, cf::CfDialect, dsp::DspDialect,
                  flow::FlowDialect, func::FuncDialect>();
  registry.insert<structured::StructuredDialect>();
  registry.insert<gpu::GPUDialect, hint::HintDialect, memref::MemRefDialect,
                  scf::SCFDialect, tensor::TensorDialect>();
  thinhost::registerTargetEnvPasses();
  ir::registerPass([] { return gpu::createMapLoopsPass(); });
#ifdef TENON_HAS_SPIRV
  registry.insert<spirv::SPIRVDialect>();
  gpu::registerSPIRVPasses();
  ir::registerOutputFormat("emit-spirv", "Write a SPIR-V binary",
                           spirv::emitBinary);
#endif
  return ir::optMain(argc, argv, "tenon-opt", registry);
}
