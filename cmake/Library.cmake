# Defines the static library Tenon<name>, which users know as Tenon::<name>.
function(tenon_library name)
  cmake_parse_arguments(PARSE_ARGN ARG "" EXPORT SOURCES)
  add_library(Tenon${name} STATIC ${ARG_SOURCES})
  add_library(Tenon::${name} ALIAS Tenon${name})
  set_target_properties(Tenon${name} PROPERTIES EXPORT_NAME ${name})
  target_compile_features(Tenon${name} PUBLIC cxx_std_${TENON_MLIR_CXX_STANDARD})
  target_include_directories(Tenon${name} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(Tenon${name} PUBLIC Tenon::LLVMHeaders)
  if(NOT LLVM_ENABLE_RTTI)
    target_compile_options(Tenon${name} PUBLIC -fno-rtti)
  endif()
  # An MLIR project that switches keeps its own linker flags.
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT name MATCHES "^(MLIR|Requirement)$")
    # Debian's LLVMSupport names libraries that nothing here calls.
    target_link_options(Tenon${name} INTERFACE LINKER:--as-needed LINKER:--gc-sections)
  endif()
  install(TARGETS Tenon${name} EXPORT ${ARG_EXPORT})
endfunction()
