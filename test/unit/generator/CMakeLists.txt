# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
oclgen_add_unit_tests(generator oclgen-generator)
