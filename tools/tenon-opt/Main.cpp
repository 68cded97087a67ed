#include "Dialects.h"

#include "tenon/Opt/OptMain.h"

int main(int argc, char **argv) {
  tenon::registerDialectPasses();
  return tenon::thin::optMain(argc, argv, "tenon-opt", tenon::allDialects());
}
