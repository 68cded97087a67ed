tenon_add_dialect(TenonTensor TD Tensor.td SOURCES Slice.cpp Tensor.cpp)
