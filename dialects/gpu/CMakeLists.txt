tenon_add_dialect(TenonGPU TD GPU.td SOURCES GPU.cpp MapLoops.cpp)
target_link_libraries(TenonGPU PUBLIC TenonArith TenonSCF)
