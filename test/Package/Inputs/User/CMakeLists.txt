# A user's project with a hook, a backend, and a dialect on each host.

cmake_minimum_required(VERSION 4.4)
project(User LANGUAGES CXX)

if(TENON_URL)
  include(FetchContent)
  FetchContent_Declare(Tenon GIT_REPOSITORY ${TENON_URL} GIT_TAG main)
  FetchContent_MakeAvailable(Tenon)
else()
  find_package(Tenon 0.1 REQUIRED)
endif()

tenon_add_tblgen(user-tblgen HOOKS CostHook.cpp)

foreach(host thin mlir)
  tenon_add_dialect(Mill-${host} TD Mill.td SOURCES Mill.cpp HOST ${host}
    TBLGEN user-tblgen SHARDS 2 SHARD_SOURCE MillOps.cpp)
  add_executable(mill-${host} MillMain.cpp)
  target_link_libraries(mill-${host} PRIVATE Mill-${host})
endforeach()

tenon_tablegen(Costs.csv TD Mill.td FLAGS -gen-costs TBLGEN user-tblgen)

add_custom_target(run
  COMMAND mill-thin
  COMMAND mill-mlir
  COMMAND ${CMAKE_COMMAND} -E cat Costs.csv
  SOURCES Costs.csv VERBATIM)
