tenon_add_dialect(TenonMemRef TD MemRef.td SOURCES MemRef.cpp INCLUDES ../tensor)
target_link_libraries(TenonMemRef PUBLIC TenonTensor)
