tenon_add_dialect(TenonCf TD Cf.td SOURCES Cf.cpp)
