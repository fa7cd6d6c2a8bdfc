# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# The static library, so that the plugin needs nothing beside clang.
find_library(OCLGEN_SPIRV_TOOLS libSPIRV-Tools.a REQUIRED)
find_path(OCLGEN_SPIRV_HEADERS spirv/unified1/spirv.hpp REQUIRED)

# All but the table, so that a pass for other specs needs no LLVM header.
# It links to no LLVM: the clang or opt that loads the pass provides the symbols.
file(GLOB sources CONFIGURE_DEPENDS *.cpp
  support/*.cpp legalize/*.cpp interpret/*.cpp finish/*.cpp llvm22/*.cpp)
add_library(oclgen-lowering-core STATIC ${sources})
add_library(oclgen::lowering-core ALIAS oclgen-lowering-core)
target_include_directories(oclgen-lowering-core PRIVATE
  . "${PROJECT_SOURCE_DIR}/generated" "${OCLGEN_SPIRV_HEADERS}")
target_link_libraries(oclgen-lowering-core PRIVATE
  $<BUILD_INTERFACE:oclgen-abi> "${OCLGEN_SPIRV_TOOLS}")
set_target_properties(oclgen-lowering-core PROPERTIES
  POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
oclgen_group_by_folder(oclgen-lowering-core interpret/SpecConstants.cpp support/Signature.cpp)
oclgen_precompile(oclgen-lowering-core llvm/IR/IRBuilder.h llvm/IR/InstIterator.h
  llvm/IR/IntrinsicInst.h llvm/IR/Module.h)

include(table/Table.cmake)
oclgen_add_lowering_module(oclgen-lowering "${PROJECT_SOURCE_DIR}/generated" "${PROJECT_BINARY_DIR}")
