add_executable(structured-test Inputs/StructuredTest.cpp)
target_link_libraries(structured-test PRIVATE TenonStructured GTest::gtest_main)
