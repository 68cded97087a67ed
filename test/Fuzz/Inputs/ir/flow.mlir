%t = arith.constant true
%o = flow.graph -> i1 {
  %m = flow.merge %t, %n : i1
  %y, %z = flow.switch %t, %m : i1
  %n = flow.next_iteration %y : i1
  flow.fetch %z : i1
}
flow.lockstep {
  %v = flow.vote %t
  flow.yield
}
