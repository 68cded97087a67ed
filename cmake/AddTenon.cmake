# The functions that users' projects call. docs/cmake.md describes them.

cmake_policy(VERSION 4.4)

include(${CMAKE_CURRENT_LIST_DIR}/TenonGenerate.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/TenonSwitch.cmake)

function(_tenon_check_arguments caller)
  if(ARG_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "${caller}: unknown argument '${ARG_UNPARSED_ARGUMENTS}'")
  endif()
  if(ARG_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "${caller}: ${ARG_KEYWORDS_MISSING_VALUES} needs a value")
  endif()
endfunction()

# tenon_add_tblgen(<name> HOOKS <source>...)
function(tenon_add_tblgen name)
  cmake_parse_arguments(PARSE_ARGN ARG "" "" HOOKS)
  _tenon_check_arguments(tenon_add_tblgen)
  if(NOT ARG_HOOKS)
    message(FATAL_ERROR "tenon_add_tblgen: ${name} needs HOOKS")
  endif()
  # Hooks are sources, since a linker drops archive members that nothing names.
  add_executable(${name} ${ARG_HOOKS})
  target_link_libraries(${name} PRIVATE Tenon::TableGen)
  # This turns off the linker's depfile, in which GNU ld escapes no space. With
  # one in a path, every build would link and run the generator again.
  set_target_properties(${name} PROPERTIES LINK_DEPENDS_NO_SHARED ON)
endfunction()

# Sets `result` to the folder of `td` and the other arguments, all absolute.
function(_tenon_td_includes result td)
  cmake_path(GET td PARENT_PATH includes)
  foreach(dir IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH dir NORMALIZE)
    list(APPEND includes ${dir})
  endforeach()
  set(${result} ${includes} PARENT_SCOPE)
endfunction()

# tenon_tablegen(<output> TD <file> FLAGS <flag>... [TBLGEN <target>]
#                [INCLUDES <folder>...])
function(tenon_tablegen output)
  cmake_parse_arguments(PARSE_ARGN ARG "" "TD;TBLGEN" "FLAGS;INCLUDES")
  _tenon_check_arguments(tenon_tablegen)
  if(NOT ARG_TBLGEN)
    set(ARG_TBLGEN Tenon::tenon-tblgen)
  endif()
  cmake_path(ABSOLUTE_PATH ARG_TD NORMALIZE)
  cmake_path(ABSOLUTE_PATH output BASE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  _tenon_td_includes(includes ${ARG_TD} ${ARG_INCLUDES})
  _tenon_generate(${ARG_TBLGEN} ${ARG_TD} ${output}
    FLAGS ${ARG_FLAGS} INCLUDES ${includes})
endfunction()

# Compiles `source` once for each shard of the op definitions.
function(_tenon_add_shards name source count)
  cmake_path(ABSOLUTE_PATH source NORMALIZE)
  # A relative name keeps the text the same in every checkout.
  cmake_path(RELATIVE_PATH source)
  math(EXPR last "${count} - 1")
  foreach(index RANGE ${last})
    set(shard ${CMAKE_CURRENT_BINARY_DIR}/${name}.gen/${name}.shard${index}.cpp)
    file(CONFIGURE OUTPUT ${shard} @ONLY
      CONTENT "#define GET_OP_DEFS_@index@\n#include \"@source@\"\n")
    target_sources(${name} PRIVATE ${shard})
  endforeach()
endfunction()

# tenon_add_dialect(<name> TD <file> SOURCES <source>... [HOST thin|mlir]
#                   [TBLGEN <target>] [DIALECT <name>] [INCLUDES <folder>...]
#                   [SHARDS <count> SHARD_SOURCE <source>])
function(tenon_add_dialect name)
  cmake_parse_arguments(PARSE_ARGN ARG ""
    "TD;HOST;TBLGEN;DIALECT;SHARDS;SHARD_SOURCE" "SOURCES;INCLUDES")
  _tenon_check_arguments(tenon_add_dialect)
  if(NOT ARG_TD OR NOT ARG_SOURCES)
    message(FATAL_ERROR "tenon_add_dialect: ${name} needs TD and SOURCES")
  endif()
  if(NOT DEFINED ARG_SHARDS AND NOT ARG_SHARD_SOURCE)
    set(ARG_SHARDS 1)
  elseif(NOT ARG_SHARD_SOURCE OR NOT ARG_SHARDS MATCHES "^([2-9]|[1-9][0-9][0-9]?)$")
    message(FATAL_ERROR "tenon_add_dialect: sharding needs SHARDS from 2 to 999, and SHARD_SOURCE")
  endif()
  if(NOT ARG_HOST OR ARG_HOST STREQUAL "thin")
    set(runtime Tenon::IR)
    set(host_flag)
  elseif(ARG_HOST STREQUAL "mlir")
    set(runtime Tenon::MLIR)
    set(host_flag -DTENON_HOST_MLIR)
  else()
    message(FATAL_ERROR "tenon_add_dialect: HOST must be thin or mlir, not '${ARG_HOST}'")
  endif()
  if(NOT TARGET ${runtime})
    message(FATAL_ERROR "tenon_add_dialect: this Tenon was built without MLIR")
  endif()
  if(NOT ARG_TBLGEN)
    set(ARG_TBLGEN Tenon::tenon-tblgen)
  endif()
  cmake_path(GET ARG_TD STEM stem)
  set(dir ${CMAKE_CURRENT_BINARY_DIR}/${name}.gen)
  set(outputs)
  foreach(part Dialect Ops Enums Types Attrs Interfaces Constraints)
    list(APPEND outputs ${dir}/${stem}${part}.h.inc ${dir}/${stem}${part}.cpp.inc)
  endforeach()
  cmake_path(ABSOLUTE_PATH ARG_TD NORMALIZE)
  _tenon_td_includes(includes ${ARG_TD} ${CMAKE_CURRENT_SOURCE_DIR} ${ARG_INCLUDES})
  _tenon_generate(${ARG_TBLGEN} ${ARG_TD} ${outputs} PREFIX ${dir}/${stem}
    FLAGS -gen-all ${host_flag} -dialect=${ARG_DIALECT} -op-shard-count=${ARG_SHARDS}
    INCLUDES ${includes})
  add_library(${name} ${ARG_SOURCES} ${outputs})
  if(ARG_SHARD_SOURCE)
    _tenon_add_shards(${name} ${ARG_SHARD_SOURCE} ${ARG_SHARDS})
  endif()
  target_include_directories(${name} PUBLIC
    $<BUILD_INTERFACE:${dir}> $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
  target_link_libraries(${name} PUBLIC ${runtime})
endfunction()
