// The pieces of an op that a format has read so far.

#ifndef TENON_LIB_ENGINE_PARSEDOP_H
#define TENON_LIB_ENGINE_PARSEDOP_H

#include "tenon/Engine/Fields.h"
#include "tenon/Engine/Format.h"

#include TENON_HOST_BUILDERS_H

namespace tenon::TENON_HOST {

class ParsedOp {
public:
  using Operand = OpAsmParser::UnresolvedOperand;

  struct Values {
    // Not defaulted, which would zero the inline storage too.
    Values() {} // NOLINT(modernize-use-equals-default)

    SmallVector<Operand, 4> operands;
    SmallVector<Type, 1> types;
    /// Where the operands start, unless the format reads just one.
    SMLoc loc;
  };

  [[gnu::always_inline]] ParsedOp(const OpSchema &schema, OpAsmParser &parser,
                                  OperationState &result)
      : schema(schema), layout(schema.layout), format(*schema.format),
        parser(parser), result(result),
        context(parser.getBuilder().getContext()), fields(layout, result),
        firstResult(layout.operands.groups.size()),
        numGroups(firstResult + layout.results.groups.size()) {
    bool hasWholeLists =
        format.flags & (Format::UsesAllOperands | Format::UsesAllOperandTypes |
                        Format::UsesAllResultTypes);
    for (unsigned n = numGroups + (hasWholeLists ? 2 : 0); n; --n)
      values.emplace_back();
  }

  /// The op's `Properties`.
  void *properties() { return fields.data(); }

  /// A list that is about to be read; this notes where it starts.
  SmallVector<Operand, 4> &operands(unsigned index) {
    Values &group = values[index];
    if (!group.loc.isValid())
      group.loc = parser.getCurrentLocation();
    return group.operands;
  }
  /// The inner sizes of a nested group.
  SmallVectorImpl<int32_t> &nestedSizes(unsigned index);

  // The lists of the `operands` and `results` directives.
  SmallVector<Operand, 4> &allOperands() { return operands(numGroups); }
  SmallVector<Type, 1> &allOperandTypes() { return values[numGroups].types; }
  SmallVector<Type, 1> &allResultTypes() { return values[numGroups + 1].types; }

  Region &region(unsigned index);
  SmallVector<std::unique_ptr<Region>, 2> &regions() {
    return extras().regionList;
  }
  Block *&successor(unsigned index) { return extras().namedSuccessors[index]; }
  SmallVector<Block *, 2> &successors() { return extras().successorList; }

  /// Resolves operands and types, and moves everything into `result`.
  ParseResult finish();

  const OpSchema &schema;
  const OpLayout &layout;
  const Format &format;
  OpAsmParser &parser;
  OperationState &result;
  Context *const context;
  NewFields fields;
  const unsigned firstResult, numGroups;
  /// Operand groups, result groups, then all operands and all results, if the
  /// format has a directive for any of those.
  SmallVector<Values, 8> values;

private:
  /// What most formats have no use for.
  struct Extras {
    SmallVector<SmallVector<int32_t, 0>, 0> sizes;
    SmallVector<std::unique_ptr<Region>, 2> namedRegions, regionList;
    SmallVector<Block *, 2> namedSuccessors, successorList;
  };

  Extras &extras();
  void addRegionsAndSuccessors();
  void storeSizes();
  void storeNestedSizes(unsigned index);
  /// For a rule that reads an operand or result group.
  ArrayRef<Type> sourceTypesOf(const TypeRule &rule) const;
  Type soleType(const TypeRule &rule, const Values &group);
  ParseResult applyRule(const TypeRule &rule, SmallVectorImpl<Type> &types,
                        bool &isList);
  ParseResult applyGroupRule(const TypeRule &rule, SmallVectorImpl<Type> &types,
                             bool &isList);
  ParseResult addResultGroup(unsigned index);
  ParseResult addResultTypes();
  ParseResult resolve(const Values &group, ArrayRef<Type> types);
  ParseResult resolveByRule(unsigned index);
  ParseResult resolveGroups();
  ParseResult resolveAsOneList();

  std::optional<Extras> madeExtras;
  /// The groups of one op often share a constant type.
  decltype(TypeRule::make) lastMaker = nullptr;
  Type lastMade;
};

/// Parses one type, in its full form unless `syntax` has a short one.
ParseResult parseType(ParsedOp &op, Type &type,
                      const TypeSyntax *syntax = nullptr);

/// Parses the attribute of a `Step::Attr`.
ParseResult parseAttr(ParsedOp &op, const Step &step);
/// The same, but gives no value if the text does not hold one.
OptionalParseResult parseOptionalAttr(ParsedOp &op, const Step &step);

} // namespace tenon::TENON_HOST

#endif // TENON_LIB_ENGINE_PARSEDOP_H
