# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# Builds the plugin for the output of "oclgen generate" in GENERATED, and lays
# it out with its configuration file under PREFIX.
function(oclgen_add_declare_module target generated prefix)
  set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  add_library(${target} MODULE "${here}/Table.cpp")
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_include_directories(${target} PRIVATE "${generated}" "${here}/../../../generator")
  target_link_libraries(${target} PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,oclgen::declare-core>)
  set_target_properties(${target} PROPERTIES
    PREFIX "" OUTPUT_NAME oclgen-declare LIBRARY_OUTPUT_DIRECTORY "${prefix}/lib/oclgen"
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  foreach(file declare.cfg declare/opencl-c.h)
    configure_file("${here}/${file}" "${prefix}/share/oclgen/${file}" COPYONLY)
  endforeach()
endfunction()
