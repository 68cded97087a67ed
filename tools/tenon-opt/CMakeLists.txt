add_executable(tenon-opt Main.cpp)
target_link_libraries(tenon-opt PRIVATE TenonArith TenonCf TenonDsp TenonFlow TenonFunc)
install(TARGETS tenon-opt)
