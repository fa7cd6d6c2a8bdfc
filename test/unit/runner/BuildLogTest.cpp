// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "run/BuildLog.h"

#include <gtest/gtest.h>

using oclconform::BuildLog;

TEST(BuildLog, FindsTheOverloadBehindPoclsSymbol) {
  BuildLog Log("Error(s) while linking:\nCannot find symbol "
               "_Z8_cl_swapPU8CLglobalVU7_AtomicjPU9CLprivatejj in kernel "
               "library");
  EXPECT_EQ(Log.missingSymbol(
                "swap(volatile global atomic_uint *, private uint *, uint)"),
            "_Z8_cl_swapPU8CLglobalVU7_AtomicjPU9CLprivatejj");
  for (const char *Other :
       {"swap(volatile local atomic_uint *, private uint *, uint)",
        "swap(volatile global atomic_int *, private int *, int)",
        "swap(volatile global atomic_uint *, generic uint *, uint)",
        "swap(volatile global atomic_uint *, uint, uint)"})
    EXPECT_EQ(Log.missingSymbol(Other), "") << Other;
}

TEST(BuildLog, FindsEverySymbolInALine) {
  BuildLog Log("Symbols not found: [ _Z1fDv2_DhDv2_t, _Z1fPU3AS2KDv16_c ]");
  EXPECT_EQ(Log.missingSymbol("f(half2, ushort2)"), "_Z1fDv2_DhDv2_t");
  EXPECT_EQ(Log.missingSymbol("f(const constant char16 *)"),
            "_Z1fPU3AS2KDv16_c");
  EXPECT_EQ(Log.missingSymbol("f(half4, ushort4)"), "");
}

TEST(BuildLog, TellsImagesApartByAccess) {
  BuildLog Log("undefined symbol _Z1f14ocl_image2d_ro11ocl_sampler");
  EXPECT_NE(Log.missingSymbol("f(read_only image2d_t, sampler_t)"), "");
  EXPECT_EQ(Log.missingSymbol("f(read_write image2d_t, sampler_t)"), "");
}

TEST(BuildLog, ASymbolInARemarkIsNotMissing) {
  BuildLog Log("remark: the call to _Z3absi was vectorized");
  EXPECT_EQ(Log.missingSymbol("abs(int)"), "");
  EXPECT_EQ(Log.mentions("abs"), 1U);
}

TEST(BuildLog, ALongerNameIsNoMention) {
  EXPECT_EQ(BuildLog("no fabs\nno abs_diff").mentions("abs"), 0U);
}
