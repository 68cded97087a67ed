# Builds the same dialects and programs once with each generator.

if(NOT TENON_HAS_MLIR)
  return()
endif()

set(inputs ${CMAKE_CURRENT_SOURCE_DIR}/Inputs)
file(GLOB td_files CONFIGURE_DEPENDS ${inputs}/*.td)

function(generate side tool td output)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${side}/${output})
  add_custom_command(OUTPUT ${output}
    COMMAND ${tool} ${ARGN} ${inputs}/${td} -o ${output} --write-if-changed
            -I${inputs} "-I$<JOIN:${MLIR_INCLUDE_DIRS},;-I>"
    DEPENDS ${tool} ${td_files} COMMAND_EXPAND_LISTS VERBATIM)
  target_sources(shop-${side} PRIVATE ${output})
endfunction()

function(generate_both side tool td stem action)
  generate(${side} ${tool} ${td} ${stem}.h.inc -gen-${action}-decls)
  generate(${side} ${tool} ${td} ${stem}.cpp.inc -gen-${action}-defs)
endfunction()

function(add_side side tool)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${side})
  add_library(shop-${side} STATIC Inputs/Shop.cpp Inputs/Yard.cpp)
  target_include_directories(shop-${side} SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/${side})
  target_link_libraries(shop-${side} PUBLIC Tenon::MLIR MLIROptLib
    MLIRDerivedAttributeOpInterface MLIRTransforms)
  generate_both(${side} ${tool} Shop.td ShopDialect dialect)
  generate_both(${side} ${tool} Shop.td ShopOps op)
  generate_both(${side} ${tool} Yard.td YardDialect dialect)
  generate_both(${side} ${tool} Yard.td YardOps op)
  generate_both(${side} ${tool} ShopBase.td ShopEnums enum)
  generate_both(${side} ${tool} ShopBase.td ShopTypes typedef)
  generate_both(${side} ${tool} ShopBase.td ShopAttrs attrdef)
  generate_both(${side} ${tool} ShopBase.td ShopInterfaces op-interface)
  generate_both(${side} ${tool} ShopBase.td ShopTypeInterfaces type-interface)
  generate(${side} mlir-tblgen Shop.td ShopPatterns.inc -gen-rewriters)

  add_executable(shop-opt-${side} Inputs/Opt.cpp)
  target_link_libraries(shop-opt-${side} PRIVATE shop-${side})
  add_executable(shop-api-${side} Inputs/AccessorTest.cpp Inputs/BuilderTest.cpp)
  target_link_libraries(shop-api-${side} PRIVATE shop-${side} GTest::gtest_main)
endfunction()

add_side(stock mlir-tblgen)
add_side(tenon tenon-tblgen)
