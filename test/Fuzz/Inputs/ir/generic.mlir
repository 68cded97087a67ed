#a = {k = [1, -2.5e3 : f16, "s\0A" : i8, unit, @x::@y], d = array<i8: 1, 2>}
!t = tensor<2x?xf32>
module @m attributes {t.a = #a, t.b = #u.v<"w">, t.c = 0x7FC00000 : f32} {
  %r:2 = "t.op"() <{p = (si4) -> ui7}> ({
  ^bb0(%b: memref<*xindex> loc("f":1:2)):
    "t.br"()[^bb1] : () -> ()
  ^bb1:
    "t.end"(%r#1) : (vector<4xbf16>) -> () loc(unknown)
  }, {}) : () -> (!t, vector<4xbf16>)
  "t.use"() {t = !u.t<a, [b]>, n = none} : () -> () // end
}
