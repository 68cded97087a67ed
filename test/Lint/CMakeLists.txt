# Tests compile these sources themselves. Here they get the commands and the
# generated files that clang-tidy needs, once utils/lint builds lint-inputs.

add_custom_target(lint-inputs)
if(NOT TENON_HAS_MLIR)
  return()
endif()

set(in ../Package/Inputs)
tenon_add_tblgen(lint-user-tblgen HOOKS ${in}/User/CostHook.cpp)
tenon_add_tblgen(lint-stale-tblgen HOOKS ${in}/Stale/Hook.cpp)
tenon_add_dialect(lint-mill TD ${in}/User/Mill.td TBLGEN lint-user-tblgen
  SOURCES ${in}/User/Mill.cpp ${in}/User/MillMain.cpp
  SHARDS 2 SHARD_SOURCE ${in}/User/MillOps.cpp)
tenon_add_dialect(lint-well TD ${in}/Stale/Well.td TBLGEN lint-stale-tblgen
  SOURCES ${in}/Stale/Use.cpp HOST mlir)

tenon_add_dialect(lint-lamp TD ../Availability/Lamp.td HOST mlir
  SOURCES ../Availability/Inputs/Lamp.cpp)

add_library(lint-farm ${in}/Switch/Main.cpp ${in}/Switch/lib/Farm.cpp)
target_link_libraries(lint-farm PRIVATE Tenon::MLIR)
target_include_directories(lint-farm PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(lint-farm PRIVATE -include tenon/MLIR/OpDefs.h)
function(generate_for_farm td stem action)
  set(stem ${CMAKE_CURRENT_BINARY_DIR}/Farm/${stem})
  set(input TD ${in}/Switch/include/Farm/${td}.td INCLUDES ${in}/Switch/include)
  tenon_tablegen(${stem}.h.inc ${input} FLAGS -gen-${action}-decls)
  tenon_tablegen(${stem}.cpp.inc ${input} FLAGS -gen-${action}-defs)
  target_sources(lint-farm PRIVATE ${stem}.h.inc ${stem}.cpp.inc)
endfunction()
generate_for_farm(Farm FarmDialect dialect)
generate_for_farm(Farm Farm op)
generate_for_farm(Barn Barn op)
generate_for_farm(Fed Fed op-interface)

get_directory_property(targets BUILDSYSTEM_TARGETS)
set_target_properties(${targets} PROPERTIES EXCLUDE_FROM_ALL ON)
add_dependencies(lint-inputs lint-mill lint-well lint-lamp lint-farm)
