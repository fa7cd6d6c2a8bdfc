oclgen_add_sanitized(prototype-fuzzer fuzzer,address,undefined
  PrototypeFuzzer.cpp "${PROJECT_SOURCE_DIR}/generator/reader/Prototype.cpp")
