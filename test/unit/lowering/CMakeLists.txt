# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
oclgen_add_unit_tests(lowering oclgen-llvm-headers LLVMDemangle)
target_sources(lowering-tests PRIVATE "${PROJECT_SOURCE_DIR}/tools/lowering/support/Signature.cpp")
target_include_directories(lowering-tests PRIVATE "${PROJECT_SOURCE_DIR}/tools/lowering")
