tenon_add_dialect(TenonHint TD Hint.td SOURCES Hint.cpp)
