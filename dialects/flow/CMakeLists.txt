tenon_add_dialect(TenonFlow TD Flow.td SOURCES Flow.cpp)
