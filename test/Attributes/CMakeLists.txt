add_executable(attributes-test Inputs/AttributesTest.cpp)
target_link_libraries(attributes-test PRIVATE TenonGPU TenonHint GTest::gtest_main)
