# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# All but the table, so that a plugin for other specs needs no clang header.
# It links to nothing: the clang that loads the plugin provides the symbols.
add_library(oclgen-declare-core STATIC
  Declarer.cpp Device.cpp Explainer.cpp InlineDefinitions.cpp Plugin.cpp VersionCheck.cpp)
add_library(oclgen::declare-core ALIAS oclgen-declare-core)
target_link_libraries(oclgen-declare-core PRIVATE $<BUILD_INTERFACE:oclgen-abi>)
# Every exported symbol costs each compile a lookup in clang's libraries.
set_target_properties(oclgen-declare-core PROPERTIES
  POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
oclgen_group_by_folder(oclgen-declare-core)
# As one unit, it reads the headers once anyway.
if(NOT OCLGEN_UNITY_BUILD)
  oclgen_precompile(oclgen-declare-core clang/Sema/Sema.h)
endif()

# A symbol that another release of clang lacks must not stop the load, or
# VersionCheck.cpp could not say what is wrong.
function(oclgen_load_into_any_clang library)
  add_custom_command(TARGET ${library} POST_BUILD
    COMMAND "${CMAKE_OBJCOPY}" --wildcard --weaken-symbol=_Z*4llvm* --weaken-symbol=_Z*5clang*
            $<TARGET_FILE:${library}>
    VERBATIM)
endfunction()
oclgen_load_into_any_clang(oclgen-declare-core)

include(table/Table.cmake)
oclgen_add_declare_module(oclgen-declare "${PROJECT_SOURCE_DIR}/generated" "${PROJECT_BINARY_DIR}")
