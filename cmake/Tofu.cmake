# tofu_add_library(<name> INPUTS <file or folder>... [OUTPUT_DIRECTORY <folder>] [ARCHITECTURES <target>...]
#                  [OPTIONS <tofu-gen option>...])
#
# Adds a target that builds <folder>/library, by default under ${CMAKE_CURRENT_BINARY_DIR}/<name>, and sets
# <name>_LIBRARY_DIRECTORY to it. A depfile rebuilds it when a file is changed, added or removed.

cmake_minimum_required(VERSION 3.20)
include_guard(GLOBAL)

find_program(TOFU_GEN tofu-gen REQUIRED DOC "The tofu-gen program")

function(tofu_add_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "OUTPUT_DIRECTORY" "INPUTS;ARCHITECTURES;OPTIONS")
  if(NOT arg_INPUTS OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "tofu_add_library(${name}): give INPUTS, and put tofu-gen's options after OPTIONS")
  endif()
  if(NOT arg_OUTPUT_DIRECTORY)
    set(arg_OUTPUT_DIRECTORY "${name}")
  endif()
  cmake_path(ABSOLUTE_PATH arg_OUTPUT_DIRECTORY BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" OUTPUT_VARIABLE out)
  list(TRANSFORM arg_ARCHITECTURES PREPEND "--architecture=")
  set(depfile "${CMAKE_CURRENT_BINARY_DIR}/${name}.d")
  if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.28)
    set(share_jobs JOB_SERVER_AWARE TRUE)
  endif()

  add_custom_command(
    OUTPUT "${out}/report.json"
    COMMAND "${TOFU_GEN}" ${arg_INPUTS} "${out}" "--depfile=${depfile}"
            "--cache-dir=${CMAKE_BINARY_DIR}/tofu-cache" ${arg_ARCHITECTURES} ${arg_OPTIONS}
    DEPENDS "${TOFU_GEN}"
    DEPFILE "${depfile}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMENT "Building the GEMM library ${name}"
    ${share_jobs}
    VERBATIM)
  add_custom_target(${name} ALL DEPENDS "${out}/report.json")
  set(${name}_LIBRARY_DIRECTORY "${out}/library" PARENT_SCOPE)
endfunction()
