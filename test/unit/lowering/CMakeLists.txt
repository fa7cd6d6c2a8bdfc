# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
oclgen_add_unit_tests(lowering oclgen::lowering-core oclgen-llvm-headers LLVMDemangle)
target_include_directories(lowering-tests PRIVATE "${PROJECT_SOURCE_DIR}/tools/lowering")
