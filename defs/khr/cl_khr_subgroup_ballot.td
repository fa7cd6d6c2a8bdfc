// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_subgroup_ballot
    : KhronosExtension<"Bit masks of a sub-group's votes, and broadcasts among active work-items"> {
  let Needs = HasSubgroups;
}

let For = (each ScalarsAndVectors<Numbers>:$gentype) in
def : Builtin<"gentype sub_group_non_uniform_broadcast(gentype value, uint index)",
              (ifconstant $index, 150, (OpGroupNonUniformBroadcast Scope.Subgroup, $value, $index),
                          // OpenCL's environment shuffles only scalars.
                          "cl_khr_subgroup_shuffle",
                          (eachcomponent $value, (OpGroupNonUniformShuffle Scope.Subgroup, $value, $index))),
              "The value that one active work-item has">;
let For = (each Numbers:$gentype) in
def : Builtin<"gentype sub_group_broadcast_first(gentype value)",
              (OpGroupNonUniformBroadcastFirst Scope.Subgroup, $value),
              "The value that the first active work-item has">;

def : Builtin<"uint4 sub_group_ballot(int predicate)",
              (OpGroupNonUniformBallot Scope.Subgroup, (nonzero $predicate)),
              "A bit for each active work-item where predicate holds">;

let Attrs = [Const] in {
  def : Builtin<"int sub_group_inverse_ballot(uint4 value)",
                (truth (OpGroupNonUniformInverseBallot Scope.Subgroup, $value)),
                "This work-item's bit of a mask">;
  def : Builtin<"int sub_group_ballot_bit_extract(uint4 value, uint index)",
                (truth (OpGroupNonUniformBallotBitExtract Scope.Subgroup, $value, $index)),
                "One bit of a mask">;
  def : Builtin<"uint sub_group_ballot_bit_count(uint4 value)",
                (OpGroupNonUniformBallotBitCount Scope.Subgroup, GroupOperation.Reduce, $value),
                "Counts a mask's set bits within the sub-group">;
}

def : Builtin<"uint sub_group_ballot_inclusive_scan(uint4 value)",
              (OpGroupNonUniformBallotBitCount Scope.Subgroup, GroupOperation.InclusiveScan, $value),
              "Counts a mask's set bits up to and with this work-item's">;
def : Builtin<"uint sub_group_ballot_exclusive_scan(uint4 value)",
              (OpGroupNonUniformBallotBitCount Scope.Subgroup, GroupOperation.ExclusiveScan, $value),
              "Counts a mask's set bits below this work-item's">;
def : Builtin<"uint sub_group_ballot_find_lsb(uint4 value)",
              (OpGroupNonUniformBallotFindLSB Scope.Subgroup, $value),
              "The first work-item whose bit is set">;
def : Builtin<"uint sub_group_ballot_find_msb(uint4 value)",
              (OpGroupNonUniformBallotFindMSB Scope.Subgroup, $value),
              "The last work-item whose bit is set">;

let Attrs = [Const] in {
  def : Builtin<"uint4 get_sub_group_eq_mask(void)", (variable BuiltIn.SubgroupEqMask),
                "The mask of this work-item">;
  def : Builtin<"uint4 get_sub_group_ge_mask(void)", (variable BuiltIn.SubgroupGeMask),
                "The mask of this work-item and those after it">;
  def : Builtin<"uint4 get_sub_group_gt_mask(void)", (variable BuiltIn.SubgroupGtMask),
                "The mask of the work-items after this one">;
  def : Builtin<"uint4 get_sub_group_le_mask(void)", (variable BuiltIn.SubgroupLeMask),
                "The mask of this work-item and those before it">;
  def : Builtin<"uint4 get_sub_group_lt_mask(void)", (variable BuiltIn.SubgroupLtMask),
                "The mask of the work-items before this one">;
}
