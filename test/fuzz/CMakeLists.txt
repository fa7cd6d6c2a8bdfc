# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
oclgen_add_sanitized(prototype-fuzzer fuzzer,address,undefined
  PrototypeFuzzer.cpp "${PROJECT_SOURCE_DIR}/generator/syntax/Prototype.cpp"
  "${PROJECT_SOURCE_DIR}/generator/syntax/Scanner.cpp")

set(lowering "${PROJECT_SOURCE_DIR}/tools/lowering")
oclgen_add_sanitized(signature-fuzzer fuzzer,address,undefined
  SignatureFuzzer.cpp "${lowering}/support/Signature.cpp")
target_include_directories(signature-fuzzer-sanitized PRIVATE "${lowering}")
