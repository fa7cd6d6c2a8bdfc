# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# Builds the plugin for the output of "oclgen generate" in GENERATED, and lays
# it out with its configuration file under PREFIX. A fourth argument names
# the library of the plugin's code, for another release of clang.
function(oclgen_add_declare_module target generated prefix)
  set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  set(core ${ARGN} oclgen::declare-core)
  list(GET core 0 core)
  add_library(${target} MODULE "${here}/Table.cpp")
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_include_directories(${target} PRIVATE "${generated}" "${here}/../../../generator")
  target_link_libraries(${target} PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,${core}>)
  set_target_properties(${target} PROPERTIES
    PREFIX "" OUTPUT_NAME oclgen-declare LIBRARY_OUTPUT_DIRECTORY "${prefix}/lib/oclgen"
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  foreach(file declare.cfg declare/opencl-c.h)
    configure_file("${here}/${file}" "${prefix}/share/oclgen/${file}" COPYONLY)
  endforeach()
endfunction()
