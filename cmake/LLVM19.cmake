# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# The plugins again, for clang 19. They link to nothing, so they need only its
# headers. They get a prefix of their own inside lib/oclgen, and a configuration
# file in share/oclgen leads there.

block(SCOPE_FOR VARIABLES)
  if(NOT EXISTS "${OCLGEN_LLVM19_PREFIX}/include/clang/Sema/Sema.h")
    message(FATAL_ERROR "OCLGEN_LLVM19_PREFIX (${OCLGEN_LLVM19_PREFIX}) has no headers of clang")
  endif()
  set(OCLGEN_CLANG "${OCLGEN_LLVM19_PREFIX}/bin/clang")
  set(prefix "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/llvm-19")
  set(generated "${PROJECT_SOURCE_DIR}/generated")

  # NAME-19: the sources and settings of the library NAME, with the other headers.
  # The files of ADD take the place of those that match DROP.
  function(oclgen_copy_for_llvm19 name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" DROP ADD)
    get_target_property(folder ${name} SOURCE_DIR)
    get_target_property(sources ${name} SOURCES)
    list(TRANSFORM sources PREPEND "${folder}/" REGEX "^[^/]")
    if(arg_DROP)
      list(FILTER sources EXCLUDE REGEX "${arg_DROP}")
    endif()
    add_library(${name}-19 STATIC ${sources} ${arg_ADD})
    foreach(property POSITION_INDEPENDENT_CODE CXX_VISIBILITY_PRESET VISIBILITY_INLINES_HIDDEN
                     PRECOMPILE_HEADERS)
      get_property(value TARGET ${name} PROPERTY ${property})
      set_property(TARGET ${name}-19 PROPERTY ${property} "${value}")
    endforeach()
    target_include_directories(${name}-19 PRIVATE "${folder}" "${generated}" generator)
    target_include_directories(${name}-19 SYSTEM PRIVATE "${OCLGEN_LLVM19_PREFIX}/include")
    set(apart)
    foreach(source IN LISTS sources)
      get_property(skipped SOURCE "${source}" TARGET_DIRECTORY ${name}
        PROPERTY SKIP_UNITY_BUILD_INCLUSION)
      if(skipped)
        list(APPEND apart "${source}")
      endif()
    endforeach()
    oclgen_group_by_folder(${name}-19 ${apart})
    # The linters have seen these sources once.
    set_target_properties(${name}-19 PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    oclgen_load_into_any_clang(${name}-19)
  endfunction()

  oclgen_copy_for_llvm19(oclgen-declare-core)
  oclgen_add_declare_module(oclgen-declare-19 "${generated}" "${prefix}" oclgen-declare-core-19)
  file(CONFIGURE OUTPUT "${OCLGEN_SHARE_DIR}/declare-19.cfg" CONTENT
    "# declare.cfg for clang 19.\n@../../lib/oclgen/llvm-19/share/oclgen/declare.cfg\n" @ONLY)

  # clang 19 leaves many extensions' macros to its base header.
  set(header "${prefix}/share/oclgen/generated/compiler/opencl-c-base.h")
  add_custom_command(OUTPUT "${header}"
    COMMAND oclgen emit base-header --clang 19 -o "${header}"
    DEPENDS oclgen "${generated}/compiler/opencl-c-base.h"
    VERBATIM)
  file(MAKE_DIRECTORY "${prefix}/share/oclgen/generated")
  file(CREATE_LINK ../../../../../../share/oclgen/generated/include
    "${prefix}/share/oclgen/generated/include" SYMBOLIC)
  add_custom_target(oclgen-base-header-19 DEPENDS "${header}")

  file(GLOB translator CONFIGURE_DEPENDS tools/lowering/translator/*.cpp)
  oclgen_copy_for_llvm19(oclgen-lowering-core
    DROP "/lowering/(Plugin.cpp|llvm22/[^/]*)$" ADD ${translator})
  target_include_directories(oclgen-lowering-core-19 PRIVATE "${OCLGEN_SPIRV_HEADERS}")
  target_link_libraries(oclgen-lowering-core-19 PRIVATE "${OCLGEN_SPIRV_TOOLS}")
  oclgen_add_lowering_pass(oclgen-lowering-19 "${generated}" "${prefix}"
    oclgen-lowering-core-19 "${header}")
  target_compile_definitions(oclgen-lowering-19 PRIVATE OCLGEN_FOR_TRANSLATOR)
  add_dependencies(oclgen-lowering-19 oclgen-base-header-19)
  configure_file(tools/lowering/translator/translator.cfg "${OCLGEN_SHARE_DIR}" COPYONLY)

  add_custom_target(llvm19 ALL)
  add_dependencies(llvm19 oclgen-declare-19 oclgen-lowering-19)
endblock()
