# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# Builds the pass under PREFIX, from the library CORE and the output of "oclgen
# generate" in GENERATED. Further arguments are headers that OCLGEN_CLANG has to
# read first.
function(oclgen_add_lowering_pass target generated prefix core)
  list(TRANSFORM ARGN PREPEND --include= OUTPUT_VARIABLE first)
  set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  set(scratch "${CMAKE_CURRENT_BINARY_DIR}/${target}-fallbacks")
  file(MAKE_DIRECTORY "${scratch}")
  foreach(bits 32 64)
    # Unoptimized: the bodies are optimized with the kernel that links them.
    add_custom_command(OUTPUT "${scratch}/fallbacks${bits}.bc"
      COMMAND "${OCLGEN_CLANG}" --target=spirv${bits} -cl-std=CL3.0 -cl-no-stdinc
              ${first} -I compiler -O2 -Xclang -disable-llvm-passes
              -c -emit-llvm spirv/fallbacks.cl -o "${scratch}/fallbacks${bits}.bc"
      DEPENDS "${generated}/spirv/fallbacks.cl" ${ARGN}
              "${generated}/compiler/opencl-c.h" "${generated}/compiler/opencl-c-base.h"
      # The bitcode records its source's path, which must not be this machine's.
      WORKING_DIRECTORY "${generated}"
      VERBATIM)
    list(APPEND bitcode "${scratch}/fallbacks${bits}.bc")
  endforeach()

  # A copy for each target, because it embeds that target's bitcode.
  configure_file("${here}/Table.cpp" "${scratch}/Table.cpp" COPYONLY)
  set_source_files_properties("${scratch}/Table.cpp" PROPERTIES OBJECT_DEPENDS "${bitcode}")
  add_library(${target} MODULE "${scratch}/Table.cpp")
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_include_directories(${target} PRIVATE "${here}" "${generated}" "${scratch}")
  target_link_libraries(${target} PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,${core}>)
  target_link_options(${target} PRIVATE LINKER:--exclude-libs,libSPIRV-Tools.a)
  set_target_properties(${target} PROPERTIES
    PREFIX "" OUTPUT_NAME oclgen-lowering LIBRARY_OUTPUT_DIRECTORY "${prefix}/lib/oclgen"
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
endfunction()

# The pass for LLVM 22's backend, with its configuration files.
function(oclgen_add_lowering_module target generated prefix)
  oclgen_add_lowering_pass(${target} "${generated}" "${prefix}" oclgen::lowering-core)
  foreach(bits 32 64)
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/spirv.cfg.in"
      "${prefix}/share/oclgen/spirv${bits}.cfg" @ONLY)
  endforeach()
endfunction()
