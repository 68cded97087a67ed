func.func private @g(i32) -> i32
func.func @f(%a: i32, %x: f32 {t.note}) -> (i32, f32) {
  %c = arith.constant 2 : i32
  %h = arith.constant 0.5 : f32
  %s = arith.addi %a, %c overflow<nsw> : i32
  %m = arith.mulf %x, %h fastmath<fast> : f32
  %p = arith.cmpi slt, %s, %c : i32
  %i = arith.index_cast %s : i32 to index
  cf.assert %p, "less"
  cf.cond_br %p, ^yes(%s : i32), ^no
^no:
  %r = func.call @g(%c) : (i32) -> i32
  cf.br ^yes(%r : i32)
^yes(%v: i32):
  %w = arith.select %p, %v, %a : i32
  func.return %w, %m : i32, f32
}
