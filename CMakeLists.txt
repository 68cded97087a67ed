cmake_minimum_required(VERSION 4.4)

file(STRINGS include/tenon/Version.h version REGEX "define TENON_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
# LLVM's package probes for C libraries.
project(Tenon VERSION ${version} LANGUAGES C CXX)

option(TENON_ENABLE_MLIR "Build the MLIR host if MLIR is installed" ON)
option(TENON_BUILD_TESTS "Build the dialects and tests" ${PROJECT_IS_TOP_LEVEL})
option(TENON_FUZZ "Build everything with ASan and UBSan, and add the fuzzers (clang)" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
set(CMAKE_CXX_STANDARD 23)
# What includes MLIR keeps its standard: clang rejects MLIR 22's headers in any
# later one with Debian's libstdc++.
set(TENON_MLIR_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
add_compile_options(-Wall -Wextra -fno-exceptions -ffunction-sections -fdata-sections)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # From C++20 on, it sees an overlap in `"x" + std::string()`.
  add_compile_options(-Wno-restrict)
endif()

if(TENON_FUZZ)
  # In these variables, the flags also reach the projects that tests build.
  string(APPEND CMAKE_CXX_FLAGS " -fsanitize=address,undefined -fno-sanitize=vptr"
    " -fno-sanitize-recover=all")
  add_compile_options(-O1 -gline-tables-only -UNDEBUG -fsanitize=fuzzer-no-link)
endif()

include(GNUInstallDirs)
include(cmake/TenonFindLLVM.cmake)
include(cmake/AddTenon.cmake)
include(cmake/Library.cmake)
set_property(GLOBAL PROPERTY TENON_INCLUDE_DIR ${PROJECT_SOURCE_DIR}/include)
tenon_find_llvm(${TENON_ENABLE_MLIR})
message(STATUS "Tenon: LLVM ${LLVM_PACKAGE_VERSION}, MLIR host ${TENON_HAS_MLIR}")

add_subdirectory(lib/Availability/Algebra)
add_subdirectory(tblgen)
add_subdirectory(lib)
include(cmake/Install.cmake)

if(TENON_BUILD_TESTS)
  add_subdirectory(dialects)
  add_subdirectory(tools/tenon-opt)
  add_subdirectory(utils/availability)
  add_subdirectory(test)
  add_subdirectory(utils/runtime)
endif()
