# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# All but the table, so that a pass for other specs needs no LLVM header.
# It links to nothing: the clang or opt that loads the pass provides the symbols.
add_library(oclgen-lowering-core STATIC
  Alignments.cpp Atomics.cpp Builtins.cpp Calls.cpp Device.cpp Fallbacks.cpp Instructions.cpp
  Intrinsics.cpp Lookup.cpp Plugin.cpp Repairs.cpp RuntimeCalls.cpp Scopes.cpp Signature.cpp
  SpecConstants.cpp)
add_library(oclgen::lowering-core ALIAS oclgen-lowering-core)
target_include_directories(oclgen-lowering-core PRIVATE "${PROJECT_SOURCE_DIR}/generated")
target_link_libraries(oclgen-lowering-core PRIVATE $<BUILD_INTERFACE:oclgen-llvm-headers>)
set_target_properties(oclgen-lowering-core PROPERTIES
  POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
oclgen_precompile(oclgen-lowering-core llvm/IR/IRBuilder.h llvm/IR/IntrinsicInst.h llvm/IR/Module.h)

include(table/Table.cmake)
oclgen_add_lowering_module(oclgen-lowering "${PROJECT_SOURCE_DIR}/generated" "${PROJECT_BINARY_DIR}")
