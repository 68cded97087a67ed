#include "Mill.h"

template <typename OpT>
static void show(mlir::OpBuilder &builder) {
  auto op = OpT::create(builder, builder.getUnknownLoc(), 3);
  llvm::outs() << op << " costs " << op.getCost() << "\n";
  op.erase();
}

int main() {
  mlir::MLIRContext context;
  context.loadDialect<mill::MillDialect>();
  mlir::OpBuilder builder(&context);
  show<mill::GrindOp>(builder);
  show<mill::SiftOp>(builder);
}
