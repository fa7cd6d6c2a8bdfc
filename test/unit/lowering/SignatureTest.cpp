// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The symbols here are what clang 22 gives the functions.

#include "support/Signature.h"

#include <gtest/gtest.h>

using namespace oclgen::lowering;

namespace {

using Types = std::vector<ParameterType>;

Types parameters(std::string_view Symbol) {
  return decodeSignature(Symbol).value().Parameters;
}

TEST(Signatures, FollowSubstitutions) {
  EXPECT_EQ(decodeSignature("_Z5fractDv4_fPU3AS3S_")->Name, "fract");
  EXPECT_EQ(parameters("_Z5fractDv4_fPU3AS3S_"),
            (Types{{"f", 4}, {"f", 4, true, 3}}));
}

TEST(Signatures, KeepTheNamesOfOtherTypes) {
  EXPECT_EQ(parameters("_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i"),
            (Types{{"14ocl_image2d_ro"}, {"11ocl_sampler"}, {"i", 2}}));
}

TEST(Signatures, AreTheSameFromClangsHeaderAndItsTable) {
  Types Expected = {{"Dh", 1, true, 4, true}, {"Dh"}};
  EXPECT_EQ(parameters("_Z12atomic_storePU3AS4VU7_AtomicDhDh"), Expected);
  EXPECT_EQ(parameters("_Z12atomic_storePU3AS4VU7_AtomicDhS_"), Expected);
}

TEST(Signatures, MayBeEmptyOrVariadic) {
  EXPECT_EQ(parameters("_Z12get_work_dimv"), Types());
  EXPECT_TRUE(decodeSignature("_Z1fiz")->Variadic);
}

TEST(Signatures, ExcludeWhatOpenCLCCannotDeclare) {
  for (std::string_view Symbol :
       {"barrier", "_ZN4mine7barrierEj", "_ZL7barrierj", "_Z7barrierRj",
        "_Z7barrierIiEvj", "_Z7barrierPPj", "_Z7barrierj.1", "_Z7barrier",
        "_Z99barrierj", "_Z7barrierS_", "_Z"})
    EXPECT_FALSE(decodeSignature(Symbol)) << Symbol;
}

TEST(Signatures, OfAnyLengthLeaveTheStackAlone) {
  EXPECT_FALSE(decodeSignature("_Z1f" + std::string(1000000, 'P') + "i"));
}

} // namespace
