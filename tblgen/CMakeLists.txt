include(Support/StandardMacros.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
tenon_library(TableGen EXPORT TenonTargets SOURCES ${sources})
target_include_directories(TenonTableGen PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(TenonTableGen PUBLIC LLVMTableGen LLVMSupport
  PRIVATE Tenon::Requirement)

# The library holds `main`, so the plain tool is a generator without hooks.
file(CONFIGURE OUTPUT NoHooks.cpp CONTENT "")
tenon_add_tblgen(tenon-tblgen HOOKS ${CMAKE_CURRENT_BINARY_DIR}/NoHooks.cpp)
# Loading the shared C++ library would take a twentieth of a short run.
include(CheckLinkerFlag)
check_linker_flag(CXX "-static-libstdc++;-static-libgcc" TENON_HAS_STATIC_STDLIB)
if(TENON_HAS_STATIC_STDLIB)
  target_link_options(tenon-tblgen PRIVATE -static-libstdc++ -static-libgcc)
endif()
add_executable(Tenon::tenon-tblgen ALIAS tenon-tblgen)
install(TARGETS tenon-tblgen EXPORT TenonTargets)
