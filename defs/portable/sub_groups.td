// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Which sub-groups a kernel gets, and how large they are. The files
// sub_groups_*.td have the functions.

def : PartOf<cl_khr_subgroups>;
def : OnRequest<"sub_groups">;

class Wanted<string name> : Defined<"OPENCL_EXT_WANT_" # name>;

//===-- What the device can do exactly ------------------------------------===//

def SizeIsGiven : HeaderSwitch<"SIZE_GIVEN", Defined<"OPENCL_EXT_SUB_GROUP_SIZE">>;
def OneIsGiven : HeaderSwitch<"ONE_GIVEN", SizeIsGiven, "OPENCL_EXT_SUB_GROUP_SIZE == 1">;

def HasWarps : HeaderSwitch<"WARPS", AllOf<[NvidiaPaths, Not<HasSubgroups>]>>;

// From RDNA on, a permute spans only half of a wave of 64.
defvar AmdWaves = AllOf<[AmdPaths, HasSubgroups]>;
def AmdWaves32 : HeaderSwitch<"WAVES_32", AmdWaves,
                              "__AMDGCN_WAVEFRONT_SIZE == 32 || OPENCL_EXT_SUB_GROUP_SIZE == 32">;
def AmdWaves64 : HeaderSwitch<"WAVES_64", AllOf<[AmdWaves, AnyOf<[Defined<"__GFX8__">, Defined<"__GFX9__">]>]>>;
def AmdPermutes : AnyOf<[AmdWaves32, AmdWaves64]>;

defvar IntelSizes = Has<"cl_intel_required_subgroup_size">;
defvar QualcommSizes = AllOf<[VendorPaths, Has<"cl_qcom_reqd_sub_group_size">]>;
defvar QualcommShuffles = [VendorPaths, Has<"cl_qcom_subgroup_shuffle">];
defvar DriverShuffles = AnyOf<[Has<"cl_khr_subgroup_shuffle">, Has<"cl_intel_subgroups">]>;

defvar CanHoldSize = AnyOf<[SizeIsGiven, IntelSizes, QualcommSizes, HasWarps, AmdPermutes]>;
def CanShuffle : HeaderSwitch<"SHUFFLES", AnyOf<[DriverShuffles, AllOf<QualcommShuffles>, HasWarps, AmdPermutes]>>;
def CanBallot : HeaderSwitch<"BALLOTS", AllOf<[
    CanShuffle, AnyOf<[Has<"cl_khr_subgroup_ballot">, PoCLBallot, HasWarps, AmdWaves]>]>>;

//===-- Sub-groups of one -------------------------------------------------===//

// The kernel has asked for an extension that the device's own sub-groups lack.
class Unmet<string name, Condition route = Never>
    : AllOf<[Wanted<name>, Not<Has<name>>, Not<route>]>;

def SubGroupsOfOne : HeaderSwitch<"OF_ONE", AnyOf<[
    OneIsGiven,
    Not<AnyOf<[HasSubgroups, HasWarps]>>,
    AllOf<[Wanted<"sub_groups">, Not<AllOf<[CanHoldSize, CanBallot]>>]>,
    Unmet<"cl_khr_subgroup_ballot", CanBallot>,
    Unmet<"cl_khr_subgroup_non_uniform_vote", CanBallot>,
    Unmet<"cl_khr_subgroup_non_uniform_arithmetic">,
    Unmet<"cl_khr_subgroup_clustered_reduce">,
    // Alone, these three requests leave the device's sub-groups as they are.
    AllOf<[Wanted<"cl_khr_subgroups">,
           AnyOf<[Unmet<"cl_khr_subgroup_shuffle", CanShuffle>,
                  Unmet<"cl_khr_subgroup_shuffle_relative", CanShuffle>,
                  Unmet<"cl_khr_subgroup_rotate", CanShuffle>]>]>]>>;

// No function of the device's own sub-groups may be left beside them.
let Requires = [SubGroupsOfOne, HasSubgroups],
    For = (each Words<["sub_groups", "cl_khr_subgroup_extended_types", "cl_khr_subgroup_rotate",
                       "cl_khr_subgroup_non_uniform_arithmetic", "cl_khr_subgroup_clustered_reduce"]>:$request) in
def : HeaderText<[{
  #undef OPENCL_EXT_WANT_{request}
  #define OPENCL_EXT_WANT_{request}
}]>;

let Requires = [SubGroupsOfOne, SizeIsGiven, Not<OneIsGiven>] in
def : HeaderText<[{
  #error "this device has what the kernel asks for only with OPENCL_EXT_SUB_GROUP_SIZE=1"
}]>;

//===-- Pragmas -----------------------------------------------------------===//

foreach name = ["cl_khr_subgroups", "cl_intel_subgroups", "cl_intel_required_subgroup_size",
                "cl_qcom_reqd_sub_group_size", "cl_qcom_subgroup_shuffle", "cl_khr_subgroup_ballot",
                "cl_khr_subgroup_clustered_reduce", "cl_khr_subgroup_extended_types",
                "cl_khr_subgroup_non_uniform_arithmetic", "cl_khr_subgroup_non_uniform_vote",
                "cl_khr_subgroup_rotate", "cl_khr_subgroup_shuffle", "cl_khr_subgroup_shuffle_relative"] in
let Requires = [Defined<name>] in
def : HeaderText<"#pragma OPENCL EXTENSION " # name # " : enable">;

//===-- The size ----------------------------------------------------------===//

let Summary = "A sub-group size that this device can be held to; 1 for sub-groups of one work-item",
    Requires = [Not<SizeIsGiven>],
    For = (oneof (each SubGroupsOfOne, "1":$size), (each IntelSizes, "16":$size),
                 (each AnyOf<[QualcommSizes, AmdWaves64]>, "64":$size),
                 (each AnyOf<[HasWarps, AmdWaves32]>, "32":$size)) in
def : HeaderMacro<"OPENCL_EXT_SUB_GROUP_SIZE", "size">;

// An attribute that has no effect but to assert.
let Requires = [CPlusPlus] in {
  def : HeaderText<[{
    template <bool __known> struct __oclext_size {
      static_assert(__known, "ocl_reqd_sub_group_size: this device cannot be held to that size");
    };
  }]>;
  def : HeaderMacro<"__OCLEXT_SIZE_IF(known)",
                    "__attribute__((__min_vector_width__(0 * sizeof(__oclext_size<(known)>))))">;
}
def : HeaderMacro<"__OCLEXT_SIZE_IF(known)", [{
  __attribute__((__min_vector_width__(0 * __extension__ sizeof(struct {
    _Static_assert(known, "ocl_reqd_sub_group_size: this device cannot be held to that size");
    int __size;
  }))))
}]>;

let Requires = [QualcommSizes] in
def : HeaderText<[{
  #define __OCLEXT_QCOM_SIZE(n) __attribute__((qcom_reqd_sub_group_size(__OCLEXT_QCOM_##n)))
  #define __OCLEXT_QCOM_64 "half"
  #define __OCLEXT_QCOM_128 "full"
}]>;

class RequiredSize<code body> : HeaderMacro<"ocl_reqd_sub_group_size(n)", body> {
  let Summary = "The kernel attribute that asks for sub-groups of n work-items";
}
let Requires = [SubGroupsOfOne] in
def : RequiredSize<"__OCLEXT_SIZE_IF((n) == 1)">;
let Requires = [IntelSizes, IntelCPU] in
def : RequiredSize<[{
  __OCLEXT_SIZE_IF((n) >= 4 && (n) <= 64 && !((n) & ((n) - 1)))
  __attribute__((intel_reqd_sub_group_size(n)))
}]>;
let Requires = [IntelSizes] in
def : RequiredSize<"__attribute__((intel_reqd_sub_group_size(n)))">;
let Requires = [QualcommSizes] in
def : RequiredSize<"__OCLEXT_SIZE_IF((n) == 64 || (n) == 128) __OCLEXT_QCOM_SIZE(n)">;
let Requires = [HasWarps] in
def : RequiredSize<"__OCLEXT_SIZE_IF((n) == 32)">;
let Requires = [AmdWaves64] in
def : RequiredSize<"__OCLEXT_SIZE_IF((n) == 64)">;
let Requires = [CanHoldSize] in
def : RequiredSize<"__OCLEXT_SIZE_IF((n) == OPENCL_EXT_SUB_GROUP_SIZE)">;
def : RequiredSize<"__OCLEXT_SIZE_IF(0)">;
