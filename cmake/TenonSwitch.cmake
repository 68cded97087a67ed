# Switches a project that uses LLVM's `tablegen()` from mlir-tblgen to Tenon.

define_property(DIRECTORY PROPERTY TENON_TBLGEN INHERITED
  BRIEF_DOCS "The generator that replaces mlir-tblgen")

# tenon_replace_mlir_tblgen([TBLGEN <target>] [FORCE_INCLUDE])
function(tenon_replace_mlir_tblgen)
  cmake_parse_arguments(PARSE_ARGN ARG FORCE_INCLUDE TBLGEN "")
  _tenon_check_arguments(tenon_replace_mlir_tblgen)
  if(NOT TARGET Tenon::MLIR)
    message(FATAL_ERROR "tenon_replace_mlir_tblgen: this Tenon was built without MLIR")
  endif()
  if(NOT COMMAND mlir_tablegen)
    message(FATAL_ERROR "tenon_replace_mlir_tblgen: call include(AddMLIR) first")
  endif()
  if(NOT ARG_TBLGEN)
    set(ARG_TBLGEN Tenon::tenon-tblgen)
  endif()
  set_property(DIRECTORY PROPERTY TENON_TBLGEN ${ARG_TBLGEN})
  if(ARG_FORCE_INCLUDE)
    set_property(GLOBAL PROPERTY TENON_FORCE_INCLUDE ON)
  endif()
  list(PREPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Switch)
  include(TableGen)
  cmake_language(DEFER CALL _tenon_switch_directory "${CMAKE_CURRENT_SOURCE_DIR}")
  return(PROPAGATE CMAKE_MODULE_PATH)
endfunction()

# Does what `tablegen(MLIR <output> ...)` promises. The tool decides which
# actions it passes on, because it may not be built yet, and may have backends.
function(_tenon_mlir_tablegen tool output)
  cmake_parse_arguments(ARG "" "" "DEPENDS;EXTRA_INCLUDES" ${ARGN})
  set(stock ${MLIR_TABLEGEN_EXE})
  if(TARGET ${stock})
    list(APPEND ARG_DEPENDS ${stock})
    set(stock $<TARGET_FILE:${stock}>)
  elseif(IS_ABSOLUTE ${stock})
    list(APPEND ARG_DEPENDS ${stock})
  endif()
  if(NOT LLVM_ENABLE_WARNINGS)
    list(APPEND LLVM_TABLEGEN_FLAGS -no-warn-on-unused-template-args)
  endif()
  set(td ${LLVM_TARGET_DEFINITIONS})
  cmake_path(ABSOLUTE_PATH td NORMALIZE)
  _tenon_look_for_global_ops(${td})
  # LLVM's rule takes these from the build folder.
  list(TRANSFORM ARG_EXTRA_INCLUDES PREPEND ${CMAKE_CURRENT_BINARY_DIR}/ REGEX "^\\.")
  _tenon_generate(${tool} ${td} ${CMAKE_CURRENT_BINARY_DIR}/${output}
    FLAGS -stock-tool=${stock} -DTENON_HOST_MLIR ${ARG_UNPARSED_ARGUMENTS} ${LLVM_TABLEGEN_FLAGS}
    INCLUDES ${CMAKE_CURRENT_SOURCE_DIR} ${ARG_EXTRA_INCLUDES}
    DEPENDS ${ARG_DEPENDS} ${MLIR_TABLEGEN_TARGET} ${LLVM_TARGET_DEPENDS})
endfunction()

# Only classes without a `cppNamespace` can be included inside a namespace,
# where the `#include` in a generated file must find its header read already.
# Other projects are spared the time that reading it in every file takes.
function(_tenon_look_for_global_ops td)
  cmake_path(GET td PARENT_PATH folder)
  get_property(seen GLOBAL PROPERTY "TENON_SCANNED ${folder}")
  if(seen)
    return()
  endif()
  set_property(GLOBAL PROPERTY "TENON_SCANNED ${folder}" ON)
  file(GLOB neighbours ${folder}/*.td)
  foreach(file IN LISTS neighbours)
    file(STRINGS ${file} found REGEX "cppNamespace[ \t]*=[ \t]*\"\"")
    if(found)
      set_property(GLOBAL PROPERTY TENON_FORCE_INCLUDE ON)
    endif()
  endforeach()
endfunction()

function(_tenon_switch_directory directory)
  if(directory STREQUAL Tenon_SOURCE_DIR)
    return()
  endif()
  get_property(targets DIRECTORY ${directory} PROPERTY BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_property(type TARGET ${target} PROPERTY TYPE)
    if(NOT type MATCHES "UTILITY|INTERFACE")
      _tenon_switch_target(${target})
    endif()
  endforeach()
  get_property(children DIRECTORY ${directory} PROPERTY SUBDIRECTORIES)
  foreach(child IN LISTS children)
    _tenon_switch_directory(${child})
  endforeach()
endfunction()

function(_tenon_switch_target target)
  get_property(headers GLOBAL PROPERTY TENON_INCLUDE_DIR)
  target_include_directories(${target} SYSTEM PRIVATE ${headers})

  # Generators link LLVM statically, and must not get the shared one as well.
  get_property(libraries TARGET ${target} PROPERTY LINK_LIBRARIES)
  if(Tenon::TableGen IN_LIST libraries OR Tenon::IR IN_LIST libraries)
    return()
  endif()
  list(FILTER libraries INCLUDE REGEX "^MLIR")
  list(REMOVE_ITEM libraries MLIRSupport MLIRTableGen MLIRTblgenLib)
  if(libraries)
    # Unlike target_link_libraries, this suits either signature.
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES Tenon::MLIR)
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES Tenon::MLIR)
    # LLVM compiles a library's sources in this target, which links nothing.
    if(TARGET obj.${target})
      target_compile_definitions(obj.${target} PRIVATE TENON_HOST_MLIR)
    endif()
  endif()

  get_property(force GLOBAL PROPERTY TENON_FORCE_INCLUDE)
  if(force)
    list(GET MLIR_INCLUDE_DIRS 0 mlir)
    set(sees_mlir $<IN_LIST:${mlir},$<TARGET_PROPERTY:INCLUDE_DIRECTORIES>>)
    set(flags "-include tenon/MLIR/OpDefs.h -include tenon/Engine/Parameters.h")
    target_compile_options(${target} PRIVATE
      "$<$<AND:$<COMPILE_LANGUAGE:CXX>,${sees_mlir}>:SHELL:${flags}>")
  endif()
endfunction()
