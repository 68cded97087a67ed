tenon_add_dialect(TenonArith TD Arith.td SOURCES Arith.cpp Fold.cpp)
