// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_subgroup_shuffle_relative
    : KhronosExtension<"Values from a work-item's neighbours in a sub-group"> {
  let CoreIn = 310;
  let Needs = HasSubgroups;
}
def : OnRequest<"sub_groups">;

// Past either end the result is undefined, but the index must stay valid.
let For = (each Numbers:$gentype),
    FallbackRequires = [AnyOf<[Has<"cl_khr_subgroup_shuffle">, Has<"cl_intel_subgroups">,
                               Defined<"__OCLEXT_SHUFFLES">]>] in {
  def : Builtin<"gentype sub_group_shuffle_up(gentype value, uint delta)",
                (OpGroupNonUniformShuffleUp Scope.Subgroup, $value, $delta)> {
    let Summary = "The value of the work-item delta places before this one";
    let Fallback = [{
      uint self = get_sub_group_local_id();
      return sub_group_shuffle(value, delta <= self ? self - delta : self);
    }];
  }
  def : Builtin<"gentype sub_group_shuffle_down(gentype value, uint delta)",
                (OpGroupNonUniformShuffleDown Scope.Subgroup, $value, $delta)> {
    let Summary = "The value of the work-item delta places after this one";
    let Fallback = [{
      uint self = get_sub_group_local_id();
      return sub_group_shuffle(value, delta < get_sub_group_size() - self ? self + delta : self);
    }];
  }
}
