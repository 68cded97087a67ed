# An ordinary MLIR project, but for the two lines that name Tenon.

cmake_minimum_required(VERSION 3.20)
cmake_policy(SET CMP0116 OLD)
project(Farm LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(MLIR REQUIRED CONFIG)
list(APPEND CMAKE_MODULE_PATH ${MLIR_CMAKE_DIR} ${LLVM_CMAKE_DIR})
set(MLIR_BINARY_DIR ${PROJECT_BINARY_DIR})
include(AddLLVM)
include(AddMLIR)

find_package(Tenon REQUIRED)
tenon_replace_mlir_tblgen()

include_directories(SYSTEM ${MLIR_INCLUDE_DIRS})
include_directories(include ${PROJECT_BINARY_DIR}/include)
add_subdirectory(include/Farm)
add_subdirectory(lib)

add_executable(farm Main.cpp)
target_link_libraries(farm FarmDialect)
