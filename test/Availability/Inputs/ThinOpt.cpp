#include "Rover.h"

#include "tenon/Opt/OptMain.h"

int main(int argc, char **argv) {
  tenon::thinhost::registerTargetEnvPasses();
  tenon::thin::DialectRegistry registry;
  registry.insert<rover::RoverDialect>();
  return tenon::thin::optMain(argc, argv, "rover", registry);
}
