# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
oclgen_add_unit_tests(references oclconform-check)
target_compile_definitions(references-tests PRIVATE BUNDLED_SUITE="${OCLGEN_SHARE_DIR}/suite")
add_dependencies(references-tests execution-suite)
