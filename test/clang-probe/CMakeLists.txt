# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# A plugin through which the tests see what clang declares and calls. It
# compiles clang-tblgen's output for our table, as clang's own build would.
set(table "${PROJECT_SOURCE_DIR}/generated/clang/OpenCLBuiltins.td")
add_custom_command(OUTPUT OpenCLBuiltins.inc DEPENDS "${table}" VERBATIM
  COMMAND "${LLVM_TOOLS_BINARY_DIR}/clang-tblgen" -gen-clang-opencl-builtins "${table}"
          -o OpenCLBuiltins.inc)

add_library(clang-probe MODULE Probe.cpp TableRows.cpp OpenCLBuiltins.inc)
target_include_directories(clang-probe SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(clang-probe PRIVATE oclgen-llvm-headers)
set_source_files_properties(TableRows.cpp PROPERTIES COMPILE_OPTIONS -O0)
set_target_properties(clang-probe PROPERTIES
  PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test")
