tenon_add_dialect(TenonSCF TD SCF.td SOURCES SCF.cpp Canonicalize.cpp)
target_link_libraries(TenonSCF PUBLIC TenonArith TenonTensor)
