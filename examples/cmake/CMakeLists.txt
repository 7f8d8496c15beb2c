# Builds a program around a model, and compiles the model again whenever it changes:
#     cmake -S examples/cmake -B xor-build && cmake --build xor-build && xor-build/xor
cmake_minimum_required(VERSION 3.18)
project(xor C)

find_program(INGOT ingot REQUIRED)

# ingot_add_model(NAME MODEL [OPTIONS flags...] [DEPENDS files...]) makes the library NAME, whose
# header is NAME.h. List under DEPENDS the record and any rules that the model is built with.
function(ingot_add_model name model)
  cmake_parse_arguments(PARSE_ARGV 2 ARG "" "" "OPTIONS;DEPENDS")
  set(stem "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  add_custom_command(
    OUTPUT "${stem}.c" "${stem}.h"
    COMMAND "${INGOT}" compile "${model}" -o "${stem}.c" ${ARG_OPTIONS}
    DEPENDS "${INGOT}" "${model}" ${ARG_DEPENDS}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    VERBATIM)
  add_library(${name} STATIC "${stem}.c")
  target_include_directories(${name} PUBLIC "${CMAKE_CURRENT_BINARY_DIR}")
  target_compile_options(${name} PRIVATE -O2)
  target_link_libraries(${name} PUBLIC m)
endfunction()

ingot_add_model(network xor.xml OPTIONS --target portable)
add_executable(xor main.c)
target_link_libraries(xor PRIVATE network)
