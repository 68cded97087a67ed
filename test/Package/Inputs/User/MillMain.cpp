#include "Mill.h"

template <typename OpT>
static void show(tenon::ir::OpBuilder &builder) {
  auto op = OpT::create(builder, builder.getUnknownLoc(), 3);
  op->print(llvm::outs());
  llvm::outs() << " costs " << op.getCost() << "\n";
  op->erase();
}

int main() {
  tenon::ir::MLIRContext context;
  context.loadDialect<mill::MillDialect>();
  tenon::ir::OpBuilder builder(&context);
  show<mill::GrindOp>(builder);
  show<mill::SiftOp>(builder);
}
