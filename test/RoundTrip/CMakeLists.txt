set(TENON_RANDOM_SEED 1 CACHE STRING "Chooses the random dialect that the tests use")
set(TENON_RANDOM_OPS 60 CACHE STRING "How many ops to try for the random dialect")
find_package(Python3 REQUIRED)

set(hosts thin)
set(includes -I${PROJECT_SOURCE_DIR}/include)
if(TENON_HAS_MLIR)
  list(APPEND hosts mlir)
  list(TRANSFORM MLIR_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE mlir_includes)
  list(APPEND includes ${mlir_includes})
  set(stock --stock $<TARGET_FILE:mlir-tblgen>)
endif()

set(random_td ${CMAKE_CURRENT_BINARY_DIR}/Random.td)
set(maker ${CMAKE_CURRENT_SOURCE_DIR}/Inputs/make_dialect.py)
add_custom_command(OUTPUT ${random_td} random.mlir
  COMMAND Python3::Interpreter ${maker} --seed ${TENON_RANDOM_SEED} --ops ${TENON_RANDOM_OPS}
          --tblgen $<TARGET_FILE:tenon-tblgen> ${stock} ${includes}
  DEPENDS ${maker} tenon-tblgen VERBATIM)
add_custom_target(random-dialect DEPENDS ${random_td})

foreach(host IN LISTS hosts)
  tenon_add_dialect(Random-${host} TD ${random_td} SOURCES Inputs/Random.cpp HOST ${host})
  add_dependencies(Random-${host} random-dialect)
  tenon_add_dialect(Cases-${host} TD Inputs/Cases.td SOURCES Inputs/Cases.cpp HOST ${host})
  add_library(Driver-${host} OBJECT Inputs/Driver.cpp)
  if(host STREQUAL "mlir")
    target_link_libraries(Driver-mlir PUBLIC Tenon::MLIR MLIRParser)
  else()
    target_link_libraries(Driver-thin PUBLIC Tenon::IR)
  endif()

  add_executable(random-${host})
  target_link_libraries(random-${host} PRIVATE Driver-${host} Random-${host})
  add_executable(cases-${host})
  target_link_libraries(cases-${host} PRIVATE Driver-${host} Cases-${host})
  add_executable(cases-api-${host} Inputs/CasesTest.cpp)
  target_link_libraries(cases-api-${host} PRIVATE Cases-${host} GTest::gtest_main)
endforeach()

if(NOT TENON_HAS_MLIR)
  return()
endif()
tenon_add_dialect(Old TD Inputs/Old.td SOURCES Inputs/Old.cpp HOST mlir)
add_executable(old-mlir)
target_link_libraries(old-mlir PRIVATE Driver-mlir Old)

add_executable(random-stock Inputs/Random.cpp)
add_dependencies(random-stock random-dialect)
target_link_libraries(random-stock PRIVATE Driver-mlir)
target_include_directories(random-stock SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/stock)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/stock)

function(generate_with_stock output action)
  add_custom_command(OUTPUT stock/${output}
    COMMAND mlir-tblgen -gen-${action} -dialect=rnd -DTENON_HOST_MLIR -DSTOCK ${includes}
            ${random_td} -o stock/${output} --write-if-changed
    DEPENDS ${random_td} VERBATIM)
  target_sources(random-stock PRIVATE stock/${output})
endfunction()
foreach(part Dialect Enums Ops)
  string(TOLOWER ${part} action)
  string(REGEX REPLACE "s$" "" action ${action})
  generate_with_stock(Random${part}.h.inc ${action}-decls)
  generate_with_stock(Random${part}.cpp.inc ${action}-defs)
endforeach()
