include "mlir/IR/OpBase.td"

def Fed : OpInterface<"Fed"> {
  let methods = [InterfaceMethod<"Meals a day", "int", "getMeals">];
}
