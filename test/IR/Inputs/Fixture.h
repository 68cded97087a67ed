#ifndef TENON_TEST_IR_FIXTURE_H
#define TENON_TEST_IR_FIXTURE_H

#include "Arith.h"
#include "Cf.h"
#include "Flow.h"
#include "Func.h"

#include "tenon/IR/Parser.h"

#include <gtest/gtest.h>

namespace tenon::thin {

struct ThinTest : testing::Test {
  ThinTest() {
    context.loadDialect<arith::ArithDialect, cf::CfDialect, flow::FlowDialect,
                        func::FuncDialect>();
    context.allowUnregisteredDialects();
  }

  void parse(StringRef text) {
    top = parseSourceString(text, &context);
    ASSERT_TRUE(top);
  }

  /// The last op of this name.
  Operation *find(StringRef name) {
    Operation *found = nullptr;
    top->walk([&](Operation *op) {
      if (op->getName().getStringRef() == name)
        found = op;
    });
    return found;
  }

  template <typename T>
  static std::string textOf(const T &value) {
    std::string text;
    llvm::raw_string_ostream(text) << value;
    return text;
  }

  Context context;
  OpBuilder builder{&context};
  Location loc = builder.getUnknownLoc();
  OwningOpRef<Operation *> top;
};

} // namespace tenon::thin

#endif // TENON_TEST_IR_FIXTURE_H
