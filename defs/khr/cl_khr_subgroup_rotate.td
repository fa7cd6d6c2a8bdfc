// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_subgroup_rotate : KhronosExtension<"Rotation of values through a sub-group"> {
  let CoreIn = 310;
  let Needs = HasSubgroups;
  let SpirvExtensions = ["SPV_KHR_subgroup_rotate"];
}
def : OnRequest;

let Attrs = [Convergent], For = (each Numbers:$gentype),
    FallbackRequires = [AnyOf<[Has<"cl_khr_subgroup_shuffle">, Has<"cl_intel_subgroups">,
                               Defined<"__OCLEXT_SHUFFLES">]>] in {
  def : Builtin<"gentype sub_group_rotate(gentype value, int delta)",
                (OpGroupNonUniformRotateKHR Scope.Subgroup, $value, $delta)> {
    let Summary = "The value of the work-item delta places on, modulo the largest sub-group size";
    let Fallback = [{
      uint size = get_max_sub_group_size();
      return sub_group_shuffle(value, (get_sub_group_local_id() + size + delta % (int)size) % size);
    }];
  }
  def : Builtin<"gentype sub_group_clustered_rotate(gentype value, int delta, constexpr uint clustersize)",
                (OpGroupNonUniformRotateKHR Scope.Subgroup, $value, $delta, $clustersize)> {
    let Summary = "The same within each cluster of clustersize work-items";
    let Fallback = [{
      uint self = get_sub_group_local_id();
      return sub_group_shuffle(value, (self & -clustersize) | ((self + delta) & (clustersize - 1)));
    }];
  }
}
