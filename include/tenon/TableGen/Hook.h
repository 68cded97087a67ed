// Lets a dialect add to its generated op classes. See docs/hooks.md.

#ifndef TENON_TABLEGEN_HOOK_H
#define TENON_TABLEGEN_HOOK_H

#include "tenon/TableGen/Operator.h"

#include "llvm/ADT/Twine.h"

#include <functional>

namespace tenon::tblgen {

struct AddedMethod;
struct BuilderModel;

/// A C++ parameter.
struct Parameter {
  std::string type;
  std::string name;
  std::string defaultValue = {};
};

/// A method that a hook has added. Without a body it is only declared, and the
/// dialect's C++ defines it.
class Method {
public:
  explicit Method(AddedMethod &method) : method(&method) {}

  Method &body(const llvm::Twine &code);
  Method &comment(const llvm::Twine &text);
  Method &makeStatic();
  Method &makeConst();
  /// Puts the body in the header.
  Method &makeInline();

private:
  AddedMethod *method;
};

/// A builder that a hook has added, with its `create` functions.
class OpBuilder {
public:
  explicit OpBuilder(BuilderModel &builder) : builder(&builder) {}

  /// `$_builder` and `$_state` mean what they do in a `.td`.
  OpBuilder &body(const llvm::Twine &code);

private:
  BuilderModel *builder;
};

/// Collects what a hook adds to one op class.
class OpClass {
public:
  explicit OpClass(HookContext &context) : context(&context) {}

  /// Adds a trait, trait list or interface, after those that it depends on.
  /// An interface's methods that have no default are declared, unless a hook
  /// adds them. What the op already has is not added again.
  void addTrait(llvm::StringRef defName);
  void addTrait(const Def &trait);

  Method addMethod(const llvm::Twine &returnType, const llvm::Twine &name,
                   const std::vector<Parameter> &parameters = {});

  /// `parameters` follow the builder and the state.
  OpBuilder addBuilder(const std::vector<Parameter> &parameters);

  /// Adds C++ statements that run as a member of the op, once its declared
  /// constraints hold. They refuse the op with `return emitOpError(...);`.
  void addVerifier(const llvm::Twine &code);

  /// Reports a mistake in the `.td`, so that nothing is generated.
  void emitError(const llvm::Twine &message);
  void emitError(const Part &part, const llvm::Twine &message);

private:
  HookContext *context;
};

/// A C++ string literal that holds `text`, for use in a body.
std::string quote(llvm::StringRef text);

using DialectHook = std::function<void(const Operator &, OpClass &)>;

/// Registers a hook that runs on each op of a dialect. Define it as a static
/// object. A dialect's hooks run in the order of their names.
struct ODSDialectHookRegistration {
  /// The hook has the name of the dialect.
  ODSDialectHookRegistration(llvm::StringRef dialect, DialectHook hook);
  ODSDialectHookRegistration(llvm::StringRef dialect, llvm::StringRef name,
                             DialectHook hook);
};

} // namespace tenon::tblgen

#endif // TENON_TABLEGEN_HOOK_H
