// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_subgroup_shuffle : KhronosExtension<"Any exchange of values in a sub-group"> {
  let CoreIn = 310;
  let Needs = HasSubgroups;
}
def : OnRequest<"sub_groups">;

// A loop of broadcasts would fail where only some work-items shuffle, so the
// only exact source is Intel's shuffle, which takes no type narrower than int.
let For = (each Numbers:$gentype), FallbackRequires = [Has<"cl_intel_subgroups">] in {
  def : Builtin<"gentype sub_group_shuffle(gentype value, uint index)",
                (OpGroupNonUniformShuffle Scope.Subgroup, $value, $index)> {
    let Summary = "The value of the work-item with sub-group local id index";
    let Fallback = "return intel_sub_group_shuffle(+value, index);";
  }
  def : Builtin<"gentype sub_group_shuffle_xor(gentype value, uint mask)",
                (OpGroupNonUniformShuffleXor Scope.Subgroup, $value, $mask)> {
    let Summary = "The value of the work-item whose id is this one's xor mask";
    let Fallback = "return intel_sub_group_shuffle_xor(+value, mask);";
  }
}
