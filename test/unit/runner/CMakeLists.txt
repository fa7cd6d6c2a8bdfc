# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
oclgen_add_unit_tests(runner oclconform-support)
target_sources(runner-tests PRIVATE "${PROJECT_SOURCE_DIR}/tools/conform/run/BuildLog.cpp"
  "${PROJECT_SOURCE_DIR}/tools/conform/run/BatchQueue.cpp")
