add_executable(thin-api Inputs/ApiTest.cpp Inputs/DominanceTest.cpp Inputs/EditingTest.cpp
  Inputs/StorageTest.cpp)
target_link_libraries(thin-api PRIVATE TenonArith TenonCf TenonFlow TenonFunc GTest::gtest_main)
