// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Prints the rows of "oclgen emit translator-rows", with SPIRV-Headers'
// numbers.

#include "spirv.h"

#include <stdio.h>

#define ROW(kind, name, set, number)                                           \
  printf(#kind " " #name " " #set " %d\n", number);
#define _SPIRV_OP_FOR(kind, name, x) ROW(kind, name, core, SpvOp##x)
#define _SPIRV_EXT_OP_FOR(kind, name, x, number)                               \
  ROW(kind, name, extended, number)
#define _SPIRV_VARIABLE_FOR(kind, name, x)                                     \
  ROW(kind, name, variable, SpvBuiltIn##x)
#define _SPIRV_OP(...) _SPIRV_OP_FOR(Any, __VA_ARGS__)
#define _SPIRV_EXT_OP(...) _SPIRV_EXT_OP_FOR(Any, __VA_ARGS__)
#define _SPIRV_VARIABLE(...) _SPIRV_VARIABLE_FOR(Any, __VA_ARGS__)

int main(void) {
#include "rows.def"
}
