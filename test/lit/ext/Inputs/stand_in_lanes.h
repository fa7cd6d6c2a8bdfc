// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Makes Intel's CPU runtime, with sub-groups of 32, look like a device that has
// a vendor's lane instructions and none of Khronos' extensions.

uint read_lane(uint word, uint lane) { return sub_group_shuffle(word, lane); }
uint own_lane(void) { return get_sub_group_local_id(); }
uint vote(int predicate) { return sub_group_ballot(predicate != 0).x; }

#define kernel __attribute__((intel_reqd_sub_group_size(32))) kernel
#undef cl_intel_subgroups
#undef cl_intel_required_subgroup_size
#undef cl_khr_subgroup_ballot
#undef cl_khr_subgroup_extended_types
#undef cl_khr_subgroup_non_uniform_vote
#undef cl_khr_subgroup_rotate
#undef cl_khr_subgroup_shuffle
#undef cl_khr_subgroup_shuffle_relative
#define cl_khr_subgroups 1

#if defined(cl_qcom_subgroup_shuffle)
#define CLK_SUB_GROUP_SHUFFLE_WIDTH_WAVE_SIZE_QCOM 0
// Only the first work-item's offset counts.
uint qcom_sub_group_shuffle_xor(uint value, uint offset, uint width,
                                uint otherwise) {
  uint lane = own_lane() ^ read_lane(offset, 0), other = read_lane(value, lane);
  return lane < get_sub_group_size() ? other : otherwise;
}
#elif defined(__AMDGCN__)
#define __AMDGCN_WAVEFRONT_SIZE 32
#define __builtin_amdgcn_ds_bpermute(address, word)                            \
  read_lane(word, (address) / 4)
#define __builtin_amdgcn_uicmp(a, b, predicate) vote((a) != (b))
#else
#undef cl_khr_subgroups
#undef __opencl_c_subgroups
#endif
