# The functions that users' projects call. docs/cmake.md describes them.

cmake_policy(VERSION 3.20...3.25)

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
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" HOOKS)
  _tenon_check_arguments(tenon_add_tblgen)
  if(NOT ARG_HOOKS)
    message(FATAL_ERROR "tenon_add_tblgen: ${name} needs HOOKS")
  endif()
  # Hooks are sources, since a linker drops archive members that nothing names.
  add_executable(${name} ${ARG_HOOKS})
  target_link_libraries(${name} PRIVATE Tenon::TableGen)
endfunction()

# tenon_tablegen(<output> TD <file> FLAGS <flag>... [TBLGEN <target>]
#                [INCLUDES <folder>...])
function(tenon_tablegen output)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "TD;TBLGEN" "FLAGS;INCLUDES")
  _tenon_check_arguments(tenon_tablegen)
  if(NOT ARG_TBLGEN)
    set(ARG_TBLGEN Tenon::tenon-tblgen)
  endif()
  cmake_path(ABSOLUTE_PATH ARG_TD NORMALIZE)
  cmake_path(ABSOLUTE_PATH output BASE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  cmake_path(GET ARG_TD PARENT_PATH td_dir)
  cmake_path(GET output PARENT_PATH output_dir)
  file(MAKE_DIRECTORY ${output_dir})
  get_directory_property(directory_includes INCLUDE_DIRECTORIES)
  set(includes)
  foreach(dir IN LISTS td_dir ARG_INCLUDES directory_includes)
    cmake_path(ABSOLUTE_PATH dir NORMALIZE)
    list(APPEND includes -I${dir})
  endforeach()
  set(base_dirs $<TARGET_PROPERTY:Tenon::TableGen,INTERFACE_INCLUDE_DIRECTORIES>)
  add_custom_command(OUTPUT ${output}
    COMMAND ${ARG_TBLGEN} ${ARG_FLAGS} ${ARG_TD} -o ${output} -d ${output}.d
            --write-if-changed ${includes}
            "-I$<JOIN:${base_dirs};${MLIR_INCLUDE_DIRS},;-I>"
    DEPENDS ${ARG_TBLGEN} ${ARG_TD}
    DEPFILE ${output}.d
    COMMAND_EXPAND_LISTS VERBATIM)
endfunction()

# tenon_add_dialect(<name> TD <file> SOURCES <source>... [HOST mlir]
#                   [TBLGEN <target>] [DIALECT <name>] [INCLUDES <folder>...])
function(tenon_add_dialect name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "TD;HOST;TBLGEN;DIALECT" "SOURCES;INCLUDES")
  _tenon_check_arguments(tenon_add_dialect)
  if(NOT ARG_TD OR NOT ARG_SOURCES)
    message(FATAL_ERROR "tenon_add_dialect: ${name} needs TD and SOURCES")
  endif()
  if(ARG_HOST AND NOT ARG_HOST STREQUAL "mlir")
    message(FATAL_ERROR "tenon_add_dialect: HOST must be mlir, not '${ARG_HOST}'")
  endif()
  if(NOT TARGET Tenon::MLIR)
    message(FATAL_ERROR "tenon_add_dialect: this Tenon was built without MLIR")
  endif()
  if(NOT ARG_TBLGEN)
    set(ARG_TBLGEN Tenon::tenon-tblgen)
  endif()
  cmake_path(GET ARG_TD STEM stem)
  set(dir ${CMAKE_CURRENT_BINARY_DIR}/${name}.gen)
  set(outputs ${stem}Ops.h.inc ${stem}Ops.cpp.inc ${stem}Dialect.h.inc ${stem}Dialect.cpp.inc)
  set(actions op-decls op-defs dialect-decls dialect-defs)
  list(TRANSFORM outputs PREPEND ${dir}/)
  foreach(output action IN ZIP_LISTS outputs actions)
    tenon_tablegen(${output} TD ${ARG_TD} TBLGEN ${ARG_TBLGEN}
      FLAGS -gen-${action} -dialect=${ARG_DIALECT}
      INCLUDES ${CMAKE_CURRENT_SOURCE_DIR} ${ARG_INCLUDES})
  endforeach()
  add_library(${name} ${ARG_SOURCES} ${outputs})
  target_include_directories(${name} PUBLIC
    $<BUILD_INTERFACE:${dir}> $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
  target_link_libraries(${name} PUBLIC Tenon::MLIR)
endfunction()
