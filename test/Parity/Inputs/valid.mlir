shop.bench @values {
^bb0(%plank: !shop.plank<4>):
  %i = shop.const 1 : i32
  %f = shop.const {shop.batch_size = 3} 2.0 : f32
  %n = shop.const 3 : index
  %b = shop.const true
  %t = shop.const dense<1> : tensor<4xi8>
  %sum = shop.glue %i, %i {note = "kept"} : i32
  %back = shop.flip %plank : <4>
  %full = shop.flip %plank : !shop.plank<4>
  %l, %r = shop.split %sum
  // Types that start like the frequent ones, which take a shorter way.
  %alike:9 = builtin.unrealized_conversion_cast to i1, i16, i128, i3, i320, i6, i64, f64, f6E2M3FN
  shop.scrap %alike#0, %alike#1, %alike#2, %alike#3, %alike#4, %alike#5, %alike#6, %alike#7, %alike#8
      : i1, i16, i128, i3, i320, i6, i64, f64, f6E2M3FN
  shop.scrap
  shop.scrap {a, z = 1} %l, %f : i32, f32
  shop.drill %plank at %n : !shop.plank<4>
  %dust = shop.drill %plank at %n down %f : !shop.plank<4> -> i8
  %p:2 = shop.pair %i, %l, %b, %f, %f : (i32, i32, i1, f32, f32) -> (i32, f32)
  shop.sort [] %b
  %s:3 = shop.sort [%i, %r] %b under %f without %n : index keeps i32, i32 counts i64
  shop.bundle (%i, %f), (), (%n) : (i32, f32), (), (index)
  %c = shop.compare oak, %i, %l : i32
  %d = shop.compare "red pine", %i, %l : i32
  %piece = shop.pick %t[3] : tensor<4xi8>
  %wide = shop.widen %i by 4 : i32
  %blank = "shop.blank"() <{of = f16}> : () -> f16
  %crate = "shop.move"(%i, %f, %n) <{bin = @values}> : (i32, f32, index) -> i32
  %sold = shop.sell for 12
  "shop.measure"(%t) : (tensor<4xi8>) -> ()
  shop.clamp

  shop.setup
  shop.setup rpm = 7 guarded quiet stops [%n, %n] grain <across> fence(%f : f32)
  shop.setup grain <along>
  %j = shop.jig %i [] : i32 [] 1 no 5 -> repeated
  %k = shop.jig %i + %f [%n, %b] : i32 + f32 [index, i1] row(%i, %l) row() 2 no -6 -> f16
      * "noted" attributes {extra}
  shop.ticket 2 (%i) (%l, %r) <{desk = "A", number = 40}>
  shop.ticket 2 () () <{desk = "B", number = 41, lane = 5 : i32, priority = 9 : i32,
                        remark = "late"}> {loose}
  yard.pile "me" [%i, %l] under %f wet {rows = 3 : i32}
  yard.pile "you" [] under %f
}

shop.bench @regions attributes {tidy} {
  shop.rack {
  }
  shop.rack {
    shop.scrap
  } shelves {
    shop.scrap
  }, {
  }
  shop.floor {
    shop.jump ^a or [^b, ^c]
  ^a:
    shop.jump ^b or []
  ^b:
    shop.fork ^a, ^c
  ^c:
    shop.route {
      shop.done
    } then {
    } ^a else ^b
  }, {
  }
} finally {
  %i = shop.const 1 : i32
  shop.done %i : i32
}

shop.label "a" x 1
shop.label "b" x 2 scale 1.5 bold on oak {font = "serif", margin = 4}
shop.label "c" x 3 on ash {font = "plain", margin = 3}
shop.stamp 1 : i8, tensor<?xf32>, @values [1, 2] [3, 4] true {a = 1} sanded <along> <1 by 2>
    #shop.size<3 by 4>
shop.stamp "any", i1, @regions [] [] false {} "sanded|oiled" #shop.grain<across> <0 by 0>
    #shop.size<0 by 0>
shop.trim machine smooth
shop.trim @edge "red pine" [1, "two"] to <5 by 6> hand teeth 40
shop.trim ash hand smooth
shop.marks (a) [] <b> {} -> = + * ? ... - : c = 9 d,
shop.order "Ann" 2 [3, 4] across
shop.order "B\"o" 1 [] along due 7 rush wrapped false
%plain_seal = shop.brand 12
%named_seal = shop.brand 13 by "Ann"
shop.polish %plain_seal : i8
shop.polish %named_seal waxed : i8
"shop.secret"() <{code = -5}> : () -> ()
