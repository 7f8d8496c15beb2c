# find_package(ingot) gives the targets ingot::command and ingot::ingot, the shared library, and:
#
#     ingot_add_model(TARGET MODEL [NAME id] [OPTIONS flags...] [DEPENDS files...])
#
# That compiles MODEL to NAME.c and NAME.h in TARGET, again whenever it, its weights or its rules
# change. If there is no such target, it becomes a static library, and NAME defaults to it; otherwise
# NAME defaults to the model's stem. Paths count from the current source folder.
cmake_policy(VERSION 3.20...3.25)

get_filename_component(_ingot_libraries "${CMAKE_CURRENT_LIST_DIR}/../.." REALPATH)
get_filename_component(_ingot_prefix "${_ingot_libraries}/@UP_FROM_LIBDIR@" ABSOLUTE)

if(NOT TARGET ingot::command)
  add_executable(ingot::command IMPORTED GLOBAL)
  set_target_properties(ingot::command PROPERTIES IMPORTED_LOCATION "${_ingot_prefix}/bin/ingot")
  add_library(ingot::ingot SHARED IMPORTED GLOBAL)
  set_target_properties(ingot::ingot PROPERTIES
    IMPORTED_LOCATION "${_ingot_libraries}/@SONAME@"
    IMPORTED_SONAME "@SONAME@"
    INTERFACE_INCLUDE_DIRECTORIES "${_ingot_prefix}/include")
endif()
unset(_ingot_libraries)
unset(_ingot_prefix)

function(ingot_add_model target model)
  cmake_parse_arguments(PARSE_ARGV 2 ARG "" "NAME" "OPTIONS;DEPENDS")
  if(DEFINED ARG_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "ingot_add_model: ${ARG_UNPARSED_ARGUMENTS} must follow OPTIONS or DEPENDS")
  endif()
  get_filename_component(model "${model}" ABSOLUTE)
  get_filename_component(name "${model}" NAME_WLE)
  if(NOT TARGET ${target})
    add_library(${target} STATIC)
    set(name ${target})
  endif()
  if(DEFINED ARG_NAME)
    set(name "${ARG_NAME}")
  endif()
  string(MAKE_C_IDENTIFIER "${name}" name)

  set(folder "${CMAKE_CURRENT_BINARY_DIR}/ingot/${target}")
  file(MAKE_DIRECTORY "${folder}")
  add_custom_command(
    OUTPUT "${folder}/${name}.c" "${folder}/${name}.h"
    COMMAND ingot::command compile "${model}" -o "${folder}/${name}.c" --depfile ${ARG_OPTIONS}
    DEPENDS ingot::command "${model}" ${ARG_DEPENDS}
    DEPFILE "${folder}/${name}.d"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    VERBATIM)
  target_sources(${target} PRIVATE "${folder}/${name}.c" "${folder}/${name}.h")
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
  # For --weights embed, whatever the compiler makes of the source's path.
  string(TOUPPER "${name}" upper)
  set_source_files_properties("${folder}/${name}.c" PROPERTIES
    COMPILE_DEFINITIONS "${upper}_WEIGHTS_FILE=\"${folder}/${name}.weights\"")
  # Unoptimised kernels are tens of times slower, so a build without a type optimises them too.
  if(NOT MSVC)
    set_source_files_properties("${folder}/${name}.c" PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:>:-O2>")
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES m)
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES m)
  endif()
endfunction()
