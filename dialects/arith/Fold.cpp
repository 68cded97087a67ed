// The folders and canonicalization patterns of arith.

#include "Arith.h"

using namespace tenon::ir;
using namespace tenon::arith;

/// Applies `compute` if both are constants of the class `AttrT`.
template <typename AttrT, typename Adaptor, typename Fn>
static OpFoldResult foldConstants(Adaptor adaptor, Type type, Fn compute) {
  auto lhs = dyn_cast_if_present<AttrT>(adaptor.getLhs()),
       rhs = dyn_cast_if_present<AttrT>(adaptor.getRhs());
  if (!lhs || !rhs)
    return {};
  auto result = compute(lhs.getValue(), rhs.getValue());
  if constexpr (std::is_same_v<decltype(result), bool>)
    return BoolAttr::get(type.getContext(), result);
  else
    return AttrT::get(type, result);
}

/// A tensor operand may have a more or less exact shape than the result.
template <typename OpT>
static OpFoldResult foldTo(OpT op, Value value) {
  return value.getType() == op.getType() ? value : Value();
}

static bool isExactly(Attribute attr, double value) {
  auto real = dyn_cast_if_present<FloatAttr>(attr);
  return real && real.getValue().isExactlyValue(value);
}

OpFoldResult ConstantOp::fold(FoldAdaptor) { return getValue(); }

OpFoldResult AddIOp::fold(FoldAdaptor adaptor) {
  if (matchPattern(adaptor.getRhs(), m_Zero()))
    return getLhs();
  for (auto [first, second] :
       {std::pair(getLhs(), getRhs()), std::pair(getRhs(), getLhs())})
    if (auto difference = first.getDefiningOp<SubIOp>();
        difference && difference.getRhs() == second)
      return foldTo(*this, difference.getLhs());
  return foldConstants<IntegerAttr>(adaptor, getType(), std::plus<APInt>());
}

OpFoldResult SubIOp::fold(FoldAdaptor adaptor) {
  if (getLhs() == getRhs())
    return Builder(getContext()).getZeroAttr(getType());
  if (matchPattern(adaptor.getRhs(), m_Zero()))
    return getLhs();
  if (auto sum = getLhs().getDefiningOp<AddIOp>();
      sum && llvm::is_contained(sum.getOperands(), getRhs()))
    return foldTo(*this,
                  sum.getRhs() == getRhs() ? sum.getLhs() : sum.getRhs());
  return foldConstants<IntegerAttr>(adaptor, getType(), std::minus<APInt>());
}

OpFoldResult MulIOp::fold(FoldAdaptor adaptor) {
  if (matchPattern(adaptor.getRhs(), m_Zero()))
    return getRhs();
  if (matchPattern(adaptor.getRhs(), m_One()))
    return getLhs();
  return foldConstants<IntegerAttr>(adaptor, getType(),
                                    std::multiplies<APInt>());
}

/// Turns `(x op a) op b` into `x op (a op b)`, which may overflow differently,
/// and so has no flags.
template <typename OpT, typename Fn>
static LogicalResult joinConstants(OpT op, PatternRewriter &rewriter,
                                   Fn compute) {
  APInt inner, outer;
  auto first = op.getLhs().template getDefiningOp<OpT>();
  if (!first || !op->getParentRegion()->has(RegionProperties::SSADominance) ||
      !matchPattern(op.getRhs(), m_ConstantInt(&outer)) ||
      !matchPattern(first.getRhs(), m_ConstantInt(&inner)) ||
      first->getParentRegion() != op->getParentRegion())
    return failure();
  Value joined =
      ConstantOp::create(rewriter, op.getLoc(),
                         IntegerAttr::get(op.getType(), compute(inner, outer)));
  rewriter.replaceOpWithNewOp<OpT>(op, first.getLhs(), joined);
  return success();
}

LogicalResult AddIOp::canonicalize(AddIOp op, PatternRewriter &rewriter) {
  return joinConstants(op, rewriter, std::plus<APInt>());
}
LogicalResult MulIOp::canonicalize(MulIOp op, PatternRewriter &rewriter) {
  return joinConstants(op, rewriter, std::multiplies<APInt>());
}

OpFoldResult AddFOp::fold(FoldAdaptor adaptor) {
  return isExactly(adaptor.getRhs(), -0.0)
             ? getLhs()
             : foldConstants<FloatAttr>(adaptor, getType(),
                                        std::plus<APFloat>());
}

OpFoldResult SubFOp::fold(FoldAdaptor adaptor) {
  return isExactly(adaptor.getRhs(), 0.0)
             ? getLhs()
             : foldConstants<FloatAttr>(adaptor, getType(),
                                        std::minus<APFloat>());
}

OpFoldResult MulFOp::fold(FoldAdaptor adaptor) {
  return isExactly(adaptor.getRhs(), 1.0)
             ? getLhs()
             : foldConstants<FloatAttr>(adaptor, getType(),
                                        std::multiplies<APFloat>());
}

OpFoldResult DivFOp::fold(FoldAdaptor adaptor) {
  return isExactly(adaptor.getRhs(), 1.0)
             ? getLhs()
             : foldConstants<FloatAttr>(adaptor, getType(),
                                        std::divides<APFloat>());
}

OpFoldResult NegFOp::fold(FoldAdaptor adaptor) {
  auto real = dyn_cast_if_present<FloatAttr>(adaptor.getOperand());
  return real ? FloatAttr::get(getType(), -real.getValue()) : OpFoldResult();
}

static bool holds(CmpIPredicate predicate, const APInt &lhs, const APInt &rhs) {
  using Test = bool (APInt::*)(const APInt &) const;
  static constexpr Test tests[] = {
      &APInt::eq,  &APInt::ne,  &APInt::slt, &APInt::sle, &APInt::sgt,
      &APInt::sge, &APInt::ult, &APInt::ule, &APInt::ugt, &APInt::uge};
  return (lhs.*tests[static_cast<unsigned>(predicate)])(rhs);
}

OpFoldResult CmpIOp::fold(FoldAdaptor adaptor) {
  auto compare = [&](const APInt &lhs, const APInt &rhs) {
    return holds(getPredicate(), lhs, rhs);
  };
  if (getLhs() == getRhs() && getType().isInteger(1))
    return BoolAttr::get(getContext(), compare(APInt(1, 0), APInt(1, 0)));
  return foldConstants<IntegerAttr>(adaptor, getType(), compare);
}

OpFoldResult CmpFOp::fold(FoldAdaptor adaptor) {
  // For each predicate, a bit for each outcome that satisfies it.
  enum : uint8_t {
    Less = 1 << APFloat::cmpLessThan,
    Equal = 1 << APFloat::cmpEqual,
    Greater = 1 << APFloat::cmpGreaterThan,
    NaN = 1 << APFloat::cmpUnordered
  };
  static constexpr uint8_t outcomes[] = {0,
                                         Equal,
                                         Greater,
                                         Greater | Equal,
                                         Less,
                                         Less | Equal,
                                         Less | Greater,
                                         Less | Equal | Greater,
                                         NaN | Equal,
                                         NaN | Greater,
                                         NaN | Greater | Equal,
                                         NaN | Less,
                                         NaN | Less | Equal,
                                         NaN | Less | Greater,
                                         NaN,
                                         NaN | Less | Equal | Greater};
  return foldConstants<FloatAttr>(
      adaptor, getType(), [&](const APFloat &lhs, const APFloat &rhs) {
        return (outcomes[static_cast<unsigned>(getPredicate())] >>
                    lhs.compare(rhs) &
                1) != 0;
      });
}

OpFoldResult SelectOp::fold(FoldAdaptor adaptor) {
  if (getTrueValue() == getFalseValue() ||
      matchPattern(adaptor.getCondition(), m_One()))
    return getTrueValue();
  return matchPattern(adaptor.getCondition(), m_Zero()) ? getFalseValue()
                                                        : OpFoldResult();
}

OpFoldResult IndexCastOp::fold(FoldAdaptor adaptor) {
  auto integer = dyn_cast_if_present<IntegerAttr>(adaptor.getIn());
  if (!integer)
    return {};
  unsigned width = getType().isIndex() ? IndexType::kInternalStorageBitWidth
                                       : getType().getIntOrFloatBitWidth();
  return IntegerAttr::get(getType(), integer.getValue().sextOrTrunc(width));
}
