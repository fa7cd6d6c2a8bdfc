// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Sub-group functions from instructions that have no OpenCL name. All of this
// waits for OPENCL_EXT_VENDOR_PATHS.

//===-- NVIDIA's warps: 32 work-items in the order of their linear ids ----===//

def : PartOf<cl_khr_subgroups>;

let Requires = [HasWarps, Not<SubGroupsOfOne>] in {
  def : Implementation<"uint get_sub_group_size(void)", [{
    uint left = __oclext_local_size() - (__oclext_local_id() & -32);
    return left < 32 ? left : 32;
  }]>;
  def : Implementation<"uint get_max_sub_group_size(void)", "return 32;">;
  def : Implementation<"uint get_num_sub_groups(void)", "return (__oclext_local_size() + 31) / 32;">;
  def : Implementation<"uint get_enqueued_num_sub_groups(void)", "return (__oclext_enqueued_size() + 31) / 32;">;
  def : Implementation<"uint get_sub_group_id(void)", "return __oclext_local_id() / 32;">;
  def : Implementation<"uint get_sub_group_local_id(void)", "return __oclext_local_id() % 32;">;

  def : HeaderFunction<"uint __oclext_warp(void)", "return -1u >> (32 - get_sub_group_size());">;
  def : HeaderFunction<"uint __oclext_active(void)", [{
    uint members;
    __asm__ volatile("activemask.b32 %0;" : "=r"(members));
    return members;
  }]>;
  def : HeaderFunction<"uint __oclext_vote(int predicate, uint members)", [{
    uint votes;
    __asm__ volatile("{ .reg .pred p; setp.ne.s32 p, %1, 0; vote.sync.ballot.b32 %0, p, %2; }"
                     : "=r"(votes) : "r"(predicate), "r"(members));
    return votes;
  }]>;
  def : HeaderFunction<"uint __oclext_read(uint word, uint lane, uint members)", [{
    __asm__ volatile("shfl.sync.idx.b32 %0, %0, %1, 31, %2;" : "+r"(word) : "r"(lane), "r"(members));
    return word;
  }]>;

  def : Implementation<"void sub_group_barrier(cl_mem_fence_flags flags)", [{
    __asm__ volatile("bar.warp.sync %0;" : : "r"(__oclext_warp()) : "memory");
  }]>;
  def : Implementation<"void sub_group_barrier(cl_mem_fence_flags flags, memory_scope scope)", [{
    atomic_work_item_fence(flags, memory_order_release, scope);
    sub_group_barrier(flags);
    atomic_work_item_fence(flags, memory_order_acquire, scope);
  }]>;
  def : Implementation<"int sub_group_all(int predicate)", "return !__oclext_vote(!predicate, __oclext_warp());">;
  def : Implementation<"int sub_group_any(int predicate)", "return !!__oclext_vote(predicate, __oclext_warp());">;

  let For = (each CollectiveTypes:$T) in {
    def : HeaderFunction<"T __oclext_read_{T}(T value, uint lane)", [{
      __OCLEXT_EACH_WORD(T, value, __oclext_read(__word, lane, __oclext_warp()));
    }]>;
    def : Implementation<"T sub_group_broadcast(T value, uint index)", "return __oclext_read_{T}(value, index);">;
  }

  let For = CombinedTypes in
  def : HeaderFunction<"T __oclext_warp_{T}(T value, int scan, int op, T identity)", [{
    uint self = get_sub_group_local_id();
    for (uint gap = 1; gap < 32; gap *= 2) {
      T before = __oclext_read_{T}(value, self < gap ? self : self - gap);
      if (self >= gap)
        value = __OCLEXT_COMBINE_{kind}(op, bits, before, value);
    }
    uint count = __OCLEXT_COUNT(scan, self, get_sub_group_size());
    value = __oclext_read_{T}(value, count ? count - 1 : 0);
    return count ? value : identity;
  }]>;
  let For = (each ScanNames:$scan, (where ScanIdentities, CoreCollectives)) in
  def : Implementation<"T sub_group_{scan}_{op}(T value)",
                       "return __oclext_warp_{T}(value, __OCLEXT_{scan}, __OCLEXT_OP_{op}, identity);">;
}

// Returns "value" with each of its 32-bit words replaced by "moved", in which
// __word is that word.
def : HeaderMacro<"__OCLEXT_EACH_WORD(Type, value, moved)", [{
  union { Type __whole; uint __words[2]; } __both = {value};
  for (uint __i = 0; 4 * __i < sizeof(Type); ++__i) {
    uint __word = __both.__words[__i];
    __both.__words[__i] = moved;
  }
  return __both.__whole
}]>;

//===-- Shuffles ----------------------------------------------------------===//

def : PartOf<cl_khr_subgroup_shuffle>;

defvar VendorShuffles = [Not<SubGroupsOfOne>, Not<DriverShuffles>];

let Requires = VendorShuffles # [HasWarps] in
def : Implementation<"uint __oclext_swap(uint word, uint mask)",
                     "return __oclext_read(word, get_sub_group_local_id() ^ mask, __oclext_active());">;
let Requires = VendorShuffles # [AmdPermutes] in
def : Implementation<"uint __oclext_swap(uint word, uint mask)",
                     "return __builtin_amdgcn_ds_bpermute((get_sub_group_local_id() ^ mask) * 4, word);">;

// Qualcomm's takes one mask for the whole sub-group, so each is tried in turn
// unless the compiler knows it. Any two ids below a power of two differ by less.
let Requires = VendorShuffles # QualcommShuffles in
def : Implementation<"uint __oclext_swap(uint word, uint mask)", [{
  if (__builtin_constant_p(mask))
    return qcom_sub_group_shuffle_xor(word, mask, CLK_SUB_GROUP_SHUFFLE_WIDTH_WAVE_SIZE_QCOM, word);
  uint found = word;
  for (uint tried = 1; tried < get_max_sub_group_size(); ++tried) {
    uint other = qcom_sub_group_shuffle_xor(word, tried, CLK_SUB_GROUP_SHUFFLE_WIDTH_WAVE_SIZE_QCOM, word);
    found = tried == mask ? other : found;
  }
  return found;
}]>;

let Requires = VendorShuffles # [CanShuffle], For = (each Numbers:$T) in {
  def : Implementation<"T sub_group_shuffle_xor(T value, uint mask)",
                       "__OCLEXT_EACH_WORD(T, value, __oclext_swap(__word, mask));">;
  def : Implementation<"T sub_group_shuffle(T value, uint index)",
                       "return sub_group_shuffle_xor(value, index ^ get_sub_group_local_id());">;
}

//===-- Ballots -----------------------------------------------------------===//

let Requires = [HasWarps] in
def : Implementation<"uint4 sub_group_ballot(int predicate)",
                     "return (uint4)(__oclext_vote(predicate, __oclext_active()), 0, 0, 0);">;

// 33 is LLVM's number for "not equal".
let Requires = [AmdWaves, CanBallot] in
def : Implementation<"uint4 sub_group_ballot(int predicate)",
                     "return (uint4)(as_uint2((ulong)__builtin_amdgcn_uicmp(predicate, 0, 33)), 0, 0);">;
