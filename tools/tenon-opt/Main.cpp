#include "Arith.h"
#include "Cf.h"
#include "Dsp.h"
#include "Flow.h"
#include "Func.h"

#include "tenon/Opt/OptMain.h"

int main(int argc, char **argv) {
  using namespace tenon;
  ir::DialectRegistry registry;
  registry.insert<arith::ArithDialect, cf::CfDialect, dsp::DspDialect,
                  flow::FlowDialect, func::FuncDialect>();
  return ir::optMain(argc, argv, "tenon-opt", registry);
}
