// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What clang's -finclude-default-header finds under declare.cfg. The plugin
// declares the functions, so only the types and macros are left to include.

#include <opencl-c-base.h>
