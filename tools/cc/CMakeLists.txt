# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# It runs clang, and links only the table of clang's options.
find_library(OCLGEN_CLANG_OPTIONS clangOptions PATHS ${LLVM_LIBRARY_DIRS} NO_DEFAULT_PATH REQUIRED)

add_executable(oclcc Compile.cpp Device.cpp Main.cpp OfflineCompiler.cpp Process.cpp
  Translator.cpp)
target_link_libraries(oclcc PRIVATE
  oclgen-llvm-headers ${OCLGEN_CLANG_OPTIONS} LLVMOption LLVMSupport)
target_compile_definitions(oclcc PRIVATE
  OCLGEN_VERSION="${PROJECT_VERSION}" OCLGEN_CLANG="${OCLGEN_CLANG}")
find_program(OCLGEN_LLVM_SPIRV llvm-spirv-19 DOC "The translator that oclcc runs by default")
set_property(SOURCE Translator.cpp PROPERTY COMPILE_DEFINITIONS
  OCLGEN_LLVM_SPIRV="${OCLGEN_LLVM_SPIRV}" OCLGEN_CLANG_19="${OCLGEN_LLVM19_PREFIX}/bin/clang")
oclgen_group_by_folder(oclcc)
oclgen_precompile(oclcc llvm/Support/CommandLine.h)
add_dependencies(oclcc oclgen)

add_custom_command(TARGET oclcc POST_BUILD
  COMMAND "${CMAKE_COMMAND}" -E create_symlink oclcc cl_offline_compiler
  BYPRODUCTS "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/cl_offline_compiler"
  WORKING_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
  VERBATIM)
