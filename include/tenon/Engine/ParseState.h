// What a format has read so far. `custom<>` directives get their typed
// arguments from it.

#ifndef TENON_ENGINE_PARSESTATE_H
#define TENON_ENGINE_PARSESTATE_H

#include "tenon/Engine/Fields.h"
#include "tenon/Engine/Format.h"

namespace tenon::TENON_HOST {

class ParseState {
public:
  using Operand = OpAsmParser::UnresolvedOperand;

  ParseState(const OpSchema &schema, OpAsmParser &parser,
             OperationState &result)
      : schema(schema), parser(parser), result(result),
        fields(schema.layout, result),
        numGroups(schema.layout.operands.groups.size() +
                  schema.layout.results.groups.size()) {
    bool hasWholeLists = schema.format->flags & (Format::UsesAllOperands |
                                                 Format::UsesAllOperandTypes |
                                                 Format::UsesAllResultTypes);
    values.resize_for_overwrite(numGroups + (hasWholeLists ? 2 : 0));
  }

  /// The op's `Properties`.
  void *properties() { return fields.data(); }

  // Each takes the index of a group. For types, results follow operands.
  Operand &operand(unsigned index);
  std::optional<Operand> &optionalOperand(unsigned index);
  SmallVector<Operand, 4> &operands(unsigned index) {
    Values &group = values[index];
    if (!group.loc.isValid())
      group.loc = parser.getCurrentLocation();
    return group.operands;
  }
  SmallVector<SmallVector<Operand>> &nestedOperands(unsigned index);
  Type &type(unsigned index);
  Type &optionalType(unsigned index);
  SmallVector<Type, 1> &types(unsigned index) { return values[index].types; }
  SmallVector<SmallVector<Type>> &nestedTypes(unsigned index);
  Region &region(unsigned index);
  SmallVector<std::unique_ptr<Region>, 2> &regions();
  Block *&successor(unsigned index);
  SmallVector<Block *, 2> &successors();

  // The lists of the `operands` and `results` directives.
  SmallVector<Operand, 4> &allOperands();
  SmallVector<Type, 1> &allOperandTypes() { return types(numGroups); }
  SmallVector<Type, 1> &allResultTypes() { return types(numGroups + 1); }

  /// Takes in what a directive wrote to optional and nested arguments.
  void endDirective();

  /// Resolves operands and types, and moves everything into `result`.
  ParseResult finish();

  const OpSchema &schema;
  OpAsmParser &parser;
  OperationState &result;

private:
  /// A group in the shapes that only directives use.
  struct DirectiveView {
    std::optional<std::optional<Operand>> operand;
    std::optional<Type> type;
    std::optional<SmallVector<SmallVector<Operand>>> operands;
    std::optional<SmallVector<SmallVector<Type>>> types;
  };

  struct Values {
    SmallVector<Operand, 4> operands;
    SmallVector<Type, 1> types;
    /// Where the operands start, unless the format reads just one.
    SMLoc loc;
  };

  /// What most formats have no use for.
  struct Extras {
    /// Indexed like `values`.
    SmallVector<std::unique_ptr<DirectiveView>, 8> views;
    /// The inner sizes of each nested group.
    SmallVector<SmallVector<int32_t, 0>, 0> sizes;
    SmallVector<std::unique_ptr<Region>, 2> namedRegions, regionList;
    SmallVector<Block *, 2> namedSuccessors, successorList;
  };

  Extras &extras();
  SmallVectorImpl<int32_t> &nestedSizes(unsigned index);
  DirectiveView &viewOf(unsigned index);
  void addRegionsAndSuccessors();
  void storeSizes();
  ParseResult applyRule(const TypeRule &rule, SmallVectorImpl<Type> &types,
                        bool &isList);
  ParseResult applyGroupRule(const TypeRule &rule, SmallVectorImpl<Type> &types,
                             bool &isList);
  /// For a rule that reads an operand or result group.
  ArrayRef<Type> sourceTypesOf(const TypeRule &rule) const;
  ParseResult addResultTypes();
  ParseResult resolve(const Values &group, ArrayRef<Type> types);
  ParseResult resolveByRule(unsigned index);
  ParseResult resolveGroups();
  ParseResult resolveAsOneList();

  NewFields fields;
  unsigned numGroups;
  /// Operand groups, result groups, then all operands and all results, if the
  /// format has a directive for any of those.
  SmallVector<Values, 8> values;
  std::optional<Extras> madeExtras;

  friend class FormatParser;
};

/// A directive that starts a group may return any kind of optional.
template <typename T>
OptionalParseResult optionalResult(const T &result) {
  if (!result.has_value())
    return std::nullopt;
  return failure(failed(*result));
}

} // namespace tenon::TENON_HOST

#endif // TENON_ENGINE_PARSESTATE_H
