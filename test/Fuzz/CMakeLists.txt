# Without TENON_FUZZ, each fuzzer only replays the files that it is given.
function(add_fuzzer name source)
  add_executable(${name} Inputs/${source})
  target_link_libraries(${name} PRIVATE ${ARGN})
  if(TENON_FUZZ)
    target_compile_options(${name} PRIVATE -O1)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(${name} PRIVATE Inputs/Replay.cpp)
  endif()
endfunction()

add_fuzzer(fuzz-formats FormatFuzzer.cpp Tenon::TableGen)
target_include_directories(fuzz-formats PRIVATE ${PROJECT_SOURCE_DIR}/tblgen)
target_compile_features(fuzz-formats PRIVATE cxx_std_23)
target_compile_definitions(fuzz-formats PRIVATE ROOT="${PROJECT_SOURCE_DIR}")

add_fuzzer(fuzz-ir IRFuzzer.cpp TenonAllDialects)
