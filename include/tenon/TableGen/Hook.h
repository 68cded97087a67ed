// Lets a dialect add to its generated classes. See docs/hooks.md.

#ifndef TENON_TABLEGEN_HOOK_H
#define TENON_TABLEGEN_HOOK_H

#include "tenon/TableGen/Defs.h"

#include "llvm/ADT/Twine.h"

#include <functional>

namespace tenon::tblgen {

struct AddedMethod;
struct BuilderModel;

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

/// A builder that a hook has added, with its `create` or `getChecked`.
class OpBuilder {
public:
  explicit OpBuilder(BuilderModel &builder) : builder(&builder) {}

  /// `$_builder`, `$_state`, `$_ctxt` and `$_get` mean what they do in a `.td`.
  OpBuilder &body(const llvm::Twine &code);

private:
  BuilderModel *builder;
};

/// What a hook of any kind can do.
class HookOutput {
public:
  explicit HookOutput(HookContext &context) : context(&context) {}

  /// Adds a section to the reference docs, such as "Availability".
  void addNote(const llvm::Twine &title, const llvm::Twine &markdown);

  /// Reports a mistake in the `.td`, so that nothing is generated.
  void emitError(const llvm::Twine &message);
  void emitError(const Def &def, const llvm::Twine &message);

protected:
  HookContext *context;
};

/// Collects what a hook adds to the class of an op, type or attribute.
class GeneratedClass : public HookOutput {
public:
  using HookOutput::HookOutput;

  /// Adds a trait, trait list or interface, after those that it depends on.
  /// An interface's methods that have no default are declared, unless a hook
  /// adds them or it comes in a list. What the class already has is not added
  /// again.
  void addTrait(llvm::StringRef defName);
  void addTrait(const Def &trait);

  Method addMethod(const llvm::Twine &returnType, const llvm::Twine &name,
                   const std::vector<Parameter> &parameters = {});

  /// `parameters` follow an op's builder and state, or else the context.
  OpBuilder addBuilder(const std::vector<Parameter> &parameters);

  /// Adds C++ statements that run as a member of the op, once its declared
  /// constraints hold. They refuse the op with `return emitOpError(...);`.
  /// For a type or attribute they see its parameters by name, and refuse them
  /// with `return emitError() << ...;`.
  void addVerifier(const llvm::Twine &code);
};

class OpClass : public GeneratedClass {
public:
  using GeneratedClass::emitError;
  using GeneratedClass::GeneratedClass;

  void emitError(const Part &part, const llvm::Twine &message);
};

/// Collects what a hook adds beside an enum.
class EnumHelpers : public HookOutput {
public:
  using HookOutput::HookOutput;

  /// Adds a function to the enum's namespace.
  Method addFunction(const llvm::Twine &returnType, const llvm::Twine &name,
                     const std::vector<Parameter> &parameters = {});
};

/// A C++ string literal that holds `text`, for use in a body.
std::string quote(llvm::StringRef text);

using DialectHook = std::function<void(const Operator &, OpClass &)>;
using AttrOrTypeHook =
    std::function<void(const AttrOrTypeDef &, GeneratedClass &)>;
using EnumHook = std::function<void(const Enum &, EnumHelpers &)>;

/// In place of a dialect or a namespace, makes a hook run on all of them.
inline constexpr llvm::StringLiteral everyDialect = "*";

/// Registers a hook that runs on each op of a dialect. Define it as a static
/// object. A dialect's hooks run in the order of their names.
struct ODSDialectHookRegistration {
  /// The hook has the name of the dialect.
  ODSDialectHookRegistration(llvm::StringRef dialect, DialectHook hook)
      : ODSDialectHookRegistration(dialect, dialect, std::move(hook)) {}
  ODSDialectHookRegistration(llvm::StringRef dialect, llvm::StringRef name,
                             DialectHook hook);
};

/// The same for each type of a dialect.
struct ODSTypeHookRegistration {
  ODSTypeHookRegistration(llvm::StringRef dialect, AttrOrTypeHook hook)
      : ODSTypeHookRegistration(dialect, dialect, std::move(hook)) {}
  ODSTypeHookRegistration(llvm::StringRef dialect, llvm::StringRef name,
                          AttrOrTypeHook hook);
};

/// The same for each attribute of a dialect.
struct ODSAttrHookRegistration {
  ODSAttrHookRegistration(llvm::StringRef dialect, AttrOrTypeHook hook)
      : ODSAttrHookRegistration(dialect, dialect, std::move(hook)) {}
  ODSAttrHookRegistration(llvm::StringRef dialect, llvm::StringRef name,
                          AttrOrTypeHook hook);
};

/// The same for each enum of a `cppNamespace`, since enums have no dialect.
struct ODSEnumHookRegistration {
  ODSEnumHookRegistration(llvm::StringRef cppNamespace, EnumHook hook)
      : ODSEnumHookRegistration(cppNamespace, cppNamespace.ltrim(':'),
                                std::move(hook)) {}
  ODSEnumHookRegistration(llvm::StringRef cppNamespace, llvm::StringRef name,
                          EnumHook hook);
};

} // namespace tenon::tblgen

#endif // TENON_TABLEGEN_HOOK_H
