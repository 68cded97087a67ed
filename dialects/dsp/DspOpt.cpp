// An opt tool with dsp alone.

#include "Dsp.h"

#include "tenon/Opt/OptMain.h"

int main(int argc, char **argv) {
  tenon::ir::DialectRegistry registry;
  registry.insert<dsp::DspDialect>();
  tenon::thinhost::registerTargetEnvPasses();
  return tenon::ir::optMain(argc, argv, "dsp-opt", registry);
}
