// Lists of constants and operands, such as `[%a, 8, %b]`. Include it after the
// host's OpBase.td. See docs/index-lists.md.

#ifndef TENON_INDEXLIST_TD
#define TENON_INDEXLIST_TD

// `IndexList<>:$sizes` gives the operands `sizes` and the attribute
// `static_sizes`. `element` is `Index` or a signless integer type.
class IndexList<Type element = Index> : Variadic<element> {
  Attr indexListStorage = DenseI64ArrayAttr;
}

#endif // TENON_INDEXLIST_TD
