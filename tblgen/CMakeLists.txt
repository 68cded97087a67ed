include(Support/StandardMacros.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
tenon_library(TableGen EXPORT TenonTargets SOURCES ${sources})
target_include_directories(TenonTableGen PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(TenonTableGen PUBLIC LLVMTableGen LLVMSupport
  PRIVATE Tenon::Requirement)

# The library holds `main`, so the plain tool is a generator without hooks.
file(CONFIGURE OUTPUT NoHooks.cpp CONTENT "")
tenon_add_tblgen(tenon-tblgen HOOKS ${CMAKE_CURRENT_BINARY_DIR}/NoHooks.cpp)
add_executable(Tenon::tenon-tblgen ALIAS tenon-tblgen)
install(TARGETS tenon-tblgen EXPORT TenonTargets)
