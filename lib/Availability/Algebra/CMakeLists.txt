# The generator and both hosts share this, so they agree on what can be met.
tenon_library(Requirement EXPORT TenonTargets SOURCES Requirement.cpp Solver.cpp)
target_link_libraries(TenonRequirement PUBLIC LLVMSupport)
