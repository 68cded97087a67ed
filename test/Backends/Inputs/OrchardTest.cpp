#include "Orchard.h"

#include <gtest/gtest.h>

using namespace orchard;

namespace {
struct OrchardTest : testing::Test {
  OrchardTest() { context.loadDialect<OrchardDialect>(); }

  mlir::MLIRContext context;
};
} // namespace

TEST_F(OrchardTest, TypeGetsInterfaceAndBuilder) {
  mlir::Type crate = CrateType::get(&context);
  EXPECT_EQ(llvm::cast<Weighed>(crate).getWeight(), 12 * 150U);
}

TEST_F(OrchardTest, TypeGetsVerifier) {
  std::string message;
  mlir::ScopedDiagnosticHandler handler(
      &context, [&](mlir::Diagnostic &diag) { message = diag.str(); });
  auto emitError = [&] {
    return mlir::emitError(mlir::UnknownLoc::get(&context));
  };
  EXPECT_TRUE(CrateType::getChecked(emitError, &context, 1U));
  EXPECT_FALSE(CrateType::getChecked(emitError, &context, 0U));
  EXPECT_EQ(message, "orchard.crate is empty");
}

TEST_F(OrchardTest, AttributeGetsMethod) {
  EXPECT_STREQ(GradeAttr::getLabel(), "grade");
}

TEST_F(OrchardTest, EnumGetsFunctions) {
  EXPECT_EQ(ripensIn(Fruit::Cherry), 6);
  EXPECT_TRUE(isLate(Fruit::Quince));
  EXPECT_FALSE(isLate(Fruit::Quince, 10));
}
