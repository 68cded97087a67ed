# Each folder with a CMakeLists.txt builds the programs that its tests run.

find_package(GTest REQUIRED)
find_program(TENON_LIT NAMES lit llvm-lit REQUIRED HINTS ${LLVM_TOOLS_BINARY_DIR})

set(CMAKE_CXX_STANDARD ${TENON_MLIR_CXX_STANDARD})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/bin)
# Tests run with assertions, and are not worth optimizing.
add_compile_options(-O0 -UNDEBUG)

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
add_custom_target(check
  COMMAND ${TENON_LIT} -sv ${CMAKE_CURRENT_BINARY_DIR}
  USES_TERMINAL VERBATIM)
