// One description of a C++ class, which gives its declaration and definitions.

#ifndef TENON_TBLGEN_PLAN_CLASSPLAN_H
#define TENON_TBLGEN_PLAN_CLASSPLAN_H

#include "Model/Constraints.h"

#include <deque>

namespace tenon::tblgen {

/// What made the generator add a method.
struct Origin {
  std::string describe() const {
    return name.empty() ? noun.str()
                        : ("the " + noun + " '" + name + "'").str();
  }

  StringRef noun = "the generator";
  std::string name = {};
  Site site = {};
};

struct MethodPlan {
  /// `InBase` is inline too, in a base that other classes may share.
  enum class Defined : uint8_t { ByAuthor, InClass, InBase, OutOfClass };

  bool isInline() const {
    return defined == Defined::InClass || defined == Defined::InBase;
  }

  MethodPlan &makeStatic() { return withSpecifier("static"); }
  MethodPlan &makeConst() { return withQualifier("const"); }
  /// Adds a word that only the declaration starts with.
  MethodPlan &withSpecifier(const Twine &word);
  MethodPlan &withQualifier(StringRef word);
  MethodPlan &makeOverride();
  /// Does nothing if `reason` is empty.
  MethodPlan &deprecate(StringRef reason);

  /// Empty for a constructor or destructor.
  std::string returnType;
  std::string name;
  std::vector<Param> params;
  Defined defined;
  std::string body;
  Origin origin;
  /// Equal for two methods that cannot both be declared.
  std::string key;
  std::string comment = {};
  std::string specifiers = {};
  std::string qualifiers = {};
  /// A constructor's member initializers.
  std::string initializers = {};
  bool isOverride = false;
  /// Only the file of definitions calls it, so it need not be kept on its own.
  bool isOnlyForTables = false;
};

std::string methodKey(StringRef name, ArrayRef<Param> params);

class ClassPlan {
public:
  /// A method, or else a piece of text.
  struct Member {
    const MethodPlan *method;
    std::string text;
    bool isLabel = false;
  };

  ClassPlan() = default;
  ClassPlan(ClassPlan &&) = default;
  ClassPlan &operator=(ClassPlan &&) = default;

  /// Adds a method that the author defines.
  MethodPlan &declare(StringRef returnType, StringRef name,
                      std::vector<Param> params = {});
  MethodPlan &define(StringRef returnType, StringRef name,
                     std::vector<Param> params, std::string body);
  MethodPlan &defineInline(StringRef returnType, StringRef name,
                           std::vector<Param> params, std::string body);
  void addText(std::string text);
  /// Starts a section such as `private`.
  void addLabel(StringRef access);

  bool hasMethod(StringRef name, ArrayRef<Param> params,
                 StringRef qualifier = {}) const;
  const std::deque<MethodPlan> &methods() const { return methodList; }
  ArrayRef<Member> members() const { return memberList; }

  std::string name;
  std::string comment;
  /// Such as `template <typename T>`.
  std::string templateHead;
  std::vector<std::string> bases;
  bool isStruct = false;
  /// The origin of the methods that are added next.
  Origin origin;

private:
  std::deque<MethodPlan> methodList;
  std::vector<Member> memberList;
};

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_PLAN_CLASSPLAN_H
