# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# oclgen_generate() and oclgen_add_plugin(). docs/install.md is their manual.

include_guard(GLOBAL)

# As a subproject, oclgen looks for LLVM only when the generator is first
# needed, and then builds only the targets that are used.
function(_oclgen_require_tools)
  get_property(source GLOBAL PROPERTY OCLGEN_SOURCE_DIR)
  if(source AND NOT TARGET oclgen::oclgen)
    get_property(binary GLOBAL PROPERTY OCLGEN_BINARY_DIR)
    set(OCLGEN_BUILD_TOOLS ON)
    add_subdirectory("${source}" "${binary}/on-demand" EXCLUDE_FROM_ALL)
  endif()
  if(NOT TARGET oclgen::oclgen)
    message(FATAL_ERROR "This installation of oclgen has the headers but not the generator")
  endif()
endfunction()

macro(_oclgen_reject_stray_arguments)
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    list(JOIN arg_UNPARSED_ARGUMENTS " " stray)
    message(FATAL_ERROR "${CMAKE_CURRENT_FUNCTION}(${target}): unknown arguments: ${stray}")
  elseif(DEFINED arg_KEYWORDS_MISSING_VALUES)
    list(JOIN arg_KEYWORDS_MISSING_VALUES ", " stray)
    message(FATAL_ERROR "${CMAKE_CURRENT_FUNCTION}(${target}): no value for ${stray}")
  endif()
endmacro()

# Appends each path, made absolute and with "flag" in front, to the list "out".
function(_oclgen_append_paths out flag)
  foreach(path IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH path NORMALIZE)
    list(APPEND ${out} "${flag}${path}")
  endforeach()
  set(${out} "${${out}}" PARENT_SCOPE)
endfunction()

function(oclgen_generate target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "KIND;OUTPUT;DIRECTORY;PROFILE;C_STRING"
    "SPECS;ONLY;USED_BY;INCLUDE_DIRECTORIES;DEFINITIONS")
  _oclgen_reject_stray_arguments()
  if(DEFINED arg_OUTPUT AND DEFINED arg_KIND AND NOT DEFINED arg_DIRECTORY)
    cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}"
      NORMALIZE OUTPUT_VARIABLE output)
    cmake_path(GET output PARENT_PATH include_directory)
    set(arguments emit "${arg_KIND}" -o "${output}")
    set(touch "")
    set(byproducts "")
  elseif(DEFINED arg_DIRECTORY AND NOT DEFINED arg_OUTPUT)
    cmake_path(ABSOLUTE_PATH arg_DIRECTORY BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
    # Build tools cannot tell whether a folder is up to date.
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${target}.stamp")
    set(touch COMMAND "${CMAKE_COMMAND}" -E touch "${output}")
    if(DEFINED arg_KIND)
      set(arguments emit "${arg_KIND}")
      set(include_directory "${arg_DIRECTORY}")
      set(byproducts "")
    else()
      set(arguments generate)
      set(include_directory "${arg_DIRECTORY}/include")
      get_property(bundled GLOBAL PROPERTY OCLGEN_GENERATED_DIR)
      file(GLOB_RECURSE byproducts RELATIVE "${bundled}" "${bundled}/*")
      list(TRANSFORM byproducts PREPEND "${arg_DIRECTORY}/")
    endif()
    list(APPEND arguments -o "${arg_DIRECTORY}" "--dep-target=${output}")
  else()
    message(FATAL_ERROR "oclgen_generate(${target}): give KIND and OUTPUT for a file, or DIRECTORY")
  endif()

  _oclgen_append_paths(arguments "" ${arg_SPECS})
  _oclgen_append_paths(arguments "-I" ${arg_INCLUDE_DIRECTORIES})
  _oclgen_append_paths(arguments "--profile=" ${arg_PROFILE})
  _oclgen_append_paths(arguments "--used-by=" ${arg_USED_BY})
  list(TRANSFORM arg_ONLY PREPEND "--only=")
  list(TRANSFORM arg_DEFINITIONS PREPEND "-D")
  list(TRANSFORM arg_C_STRING PREPEND "--c-string=")
  # The depfile has these too, but only after a first run, and the project may
  # have to make them before that.
  set(inputs "")
  _oclgen_append_paths(inputs "" ${arg_SPECS} ${arg_PROFILE} ${arg_USED_BY})

  _oclgen_require_tools()
  set(depfile "${CMAKE_CURRENT_BINARY_DIR}/${target}.d")
  add_custom_command(
    OUTPUT "${output}"
    BYPRODUCTS ${byproducts}
    COMMAND oclgen::oclgen ${arguments} ${arg_ONLY} ${arg_DEFINITIONS} ${arg_C_STRING} -d "${depfile}"
    ${touch}
    DEPENDS oclgen::oclgen ${inputs}
    DEPFILE "${depfile}"
    COMMENT "Generating ${target} with oclgen"
    VERBATIM)
  add_library(${target} INTERFACE "${output}")
  target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${include_directory}>")
endfunction()

function(oclgen_add_plugin target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "DIRECTORY" "SPECS;INCLUDE_DIRECTORIES;DEFINITIONS")
  _oclgen_reject_stray_arguments()
  if(NOT CMAKE_CXX_COMPILER_LOADED)
    message(FATAL_ERROR "oclgen_add_plugin(${target}): the project must enable the CXX language")
  endif()
  if(NOT DEFINED arg_DIRECTORY)
    set(arg_DIRECTORY "${target}-plugin")
  endif()
  cmake_path(ABSOLUTE_PATH arg_DIRECTORY BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}"
    NORMALIZE OUTPUT_VARIABLE prefix)

  set(inputs "")
  foreach(keyword SPECS INCLUDE_DIRECTORIES DEFINITIONS)
    if(DEFINED arg_${keyword})
      list(APPEND inputs ${keyword} ${arg_${keyword}})
    endif()
  endforeach()
  set(generated "${prefix}/share/oclgen/generated")
  oclgen_generate(${target}-tables DIRECTORY "${generated}" ${inputs})

  find_program(OCLGEN_CLANG clang-22 REQUIRED DOC "The clang that loads oclgen's plugins")
  get_property(tools GLOBAL PROPERTY OCLGEN_TOOLS_DIR)
  include("${tools}/clang-plugin/table/Table.cmake")
  include("${tools}/lowering/table/Table.cmake")
  oclgen_add_declare_module(${target}-declare "${generated}" "${prefix}")
  oclgen_add_lowering_module(${target}-lowering "${generated}" "${prefix}")
  add_dependencies(${target}-declare ${target}-tables)
  add_dependencies(${target}-lowering ${target}-tables)

  add_custom_target(${target} ALL)
  add_dependencies(${target} ${target}-declare ${target}-lowering)
  set(${target}_CONFIG_DIR "${prefix}/share/oclgen" PARENT_SCOPE)
endfunction()
