# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# All but the table, so that a plugin for other specs needs no clang header.
# It links to nothing: the clang that loads the plugin provides the symbols.
add_library(oclgen-declare-core STATIC Declarer.cpp Device.cpp Explainer.cpp Plugin.cpp)
add_library(oclgen::declare-core ALIAS oclgen-declare-core)
target_link_libraries(oclgen-declare-core PRIVATE $<BUILD_INTERFACE:oclgen-abi>)
# Every exported symbol costs each compile a lookup in clang's libraries.
set_target_properties(oclgen-declare-core PROPERTIES
  POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
oclgen_precompile(oclgen-declare-core clang/Sema/Sema.h)

include(table/Table.cmake)
oclgen_add_declare_module(oclgen-declare "${PROJECT_SOURCE_DIR}/generated" "${PROJECT_BINARY_DIR}")
