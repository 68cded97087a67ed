# The one rule that runs a generator.

# _tenon_generate(<tool> <td> <output>... FLAGS <flag>... [PREFIX <path>]
#                 [INCLUDES <folder>...] [DEPENDS <dependency>...])
# Paths are absolute. PREFIX is what `-o` gets if there are several outputs.
function(_tenon_generate tool td output)
  cmake_parse_arguments(PARSE_ARGN ARG "" PREFIX "FLAGS;INCLUDES;DEPENDS")
  if(NOT ARG_PREFIX)
    set(ARG_PREFIX ${output})
  endif()
  get_directory_property(directory_includes INCLUDE_DIRECTORIES)
  get_property(tenon_includes GLOBAL PROPERTY TENON_INCLUDE_DIR)
  get_property(mlir_includes GLOBAL PROPERTY TENON_MLIR_INCLUDE_DIRS)
  set(includes ${ARG_INCLUDES} ${directory_includes} ${tenon_includes} ${mlir_includes})
  list(REMOVE_DUPLICATES includes)
  _tenon_tell_language_server(${td} "${includes}")

  cmake_path(GET output PARENT_PATH folder)
  file(MAKE_DIRECTORY ${folder})
  # A function keeps the policies of its own file, so CMake adapts the depfile
  # to the build tool even where the project sets CMP0116 to OLD.
  add_custom_command(OUTPUT ${output} ${ARG_UNPARSED_ARGUMENTS}
    COMMAND ${tool} ${ARG_FLAGS} "-I$<JOIN:${includes},;-I>" ${td}
            -o ${ARG_PREFIX} -d ${ARG_PREFIX}.d --write-if-changed
    DEPENDS ${tool} ${td} ${ARG_DEPENDS}
    DEPFILE ${ARG_PREFIX}.d
    COMMAND_EXPAND_LISTS VERBATIM)
endfunction()

# Adds `td` to the compile database that tblgen-lsp-server reads.
function(_tenon_tell_language_server td includes)
  string(GENEX_STRIP "${includes}" includes)
  string(REPLACE "'" "''" td "${td}")
  string(REPLACE "'" "''" includes "${includes}")
  set(entry "--- !FileInfo:\n  filepath: '${td}'\n  includes: '${includes}'\n")
  get_property(entries GLOBAL PROPERTY TENON_LSP_ENTRIES)
  if(NOT entries)
    cmake_language(DEFER DIRECTORY ${CMAKE_SOURCE_DIR} CALL _tenon_write_lsp_database)
  endif()
  string(FIND "${entries}" "${entry}" position)
  if(position EQUAL -1)
    set_property(GLOBAL APPEND_STRING PROPERTY TENON_LSP_ENTRIES "${entry}")
  endif()
endfunction()

# Runs last, because LLVM's TableGen module empties the file when it is first
# included, and then adds entries of its own.
function(_tenon_write_lsp_database)
  get_property(entries GLOBAL PROPERTY TENON_LSP_ENTRIES)
  set(database ${CMAKE_BINARY_DIR}/tablegen_compile_commands.yml)
  if(NOT COMMAND add_public_tablegen_target)
    file(REMOVE ${database})
  endif()
  file(APPEND ${database} "${entries}")
endfunction()
