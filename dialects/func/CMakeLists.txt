tenon_add_dialect(TenonFunc TD Func.td SOURCES Func.cpp)
