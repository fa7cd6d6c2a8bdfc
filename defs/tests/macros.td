// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Macros that have a number in our header, and need not have it in another.

def : TestAnyValue<["FP_ILOGB0", "FP_ILOGBNAN", "ATOMIC_FLAG_INIT", "CLK_NULL_QUEUE"]>;
