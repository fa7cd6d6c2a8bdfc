// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Votes and ballots from sub_group_ballot and sub_group_shuffle. Both work where
// only some work-items are active, and so do these.

def : PartOf<cl_khr_subgroup_ballot>;
def : OnRequest<"sub_groups">;

let Requires = [CanBallot, Not<SubGroupsOfOne>] in {
  def : HeaderFunction<"uint4 __oclext_below(uint count)", [{
    int4 bits = (int)count - (int4)(0, 32, 64, 96);
    return as_uint4((bits >= 32) | ((bits > 0) & ~((int4)-1 << bits)));
  }]> { let Summary = "The mask of the first count work-items"; }
  def : HeaderFunction<"uint __oclext_count(uint4 value, uint count)", [{
    uint4 ones = popcount(value & __oclext_below(count));
    return ones.x + ones.y + ones.z + ones.w;
  }]>;

  def : Implementation<"uint4 get_sub_group_lt_mask(void)", "return __oclext_below(get_sub_group_local_id());">;
  def : Implementation<"uint4 get_sub_group_le_mask(void)", "return __oclext_below(get_sub_group_local_id() + 1);">;
  def : Implementation<"uint4 get_sub_group_eq_mask(void)",
                       "return get_sub_group_le_mask() ^ get_sub_group_lt_mask();">;
  def : Implementation<"uint4 get_sub_group_ge_mask(void)",
                       "return __oclext_below(get_max_sub_group_size()) ^ get_sub_group_lt_mask();">;
  def : Implementation<"uint4 get_sub_group_gt_mask(void)",
                       "return __oclext_below(get_max_sub_group_size()) ^ get_sub_group_le_mask();">;

  def : Implementation<"int sub_group_ballot_bit_extract(uint4 value, uint index)",
                       "return value[index / 32 % 4] >> index & 1;">;
  def : Implementation<"int sub_group_inverse_ballot(uint4 value)",
                       "return sub_group_ballot_bit_extract(value, get_sub_group_local_id());">;
  def : Implementation<"uint sub_group_ballot_bit_count(uint4 value)",
                       "return __oclext_count(value, get_max_sub_group_size());">;
  def : Implementation<"uint sub_group_ballot_inclusive_scan(uint4 value)",
                       "return __oclext_count(value, get_sub_group_local_id() + 1);">;
  def : Implementation<"uint sub_group_ballot_exclusive_scan(uint4 value)",
                       "return __oclext_count(value, get_sub_group_local_id());">;
  def : Implementation<"uint sub_group_ballot_find_lsb(uint4 value)", [{
    uint word = value.x ? 0 : value.y ? 1 : value.z ? 2 : 3;
    return 32 * word + __oclext_count((uint4)(~value[word] & (value[word] - 1), 0, 0, 0), 32);
  }]>;
  def : Implementation<"uint sub_group_ballot_find_msb(uint4 value)", [{
    value &= __oclext_below(get_max_sub_group_size());
    uint word = value.w ? 3 : value.z ? 2 : value.y ? 1 : 0;
    return 32 * word + 31 - clz(value[word]);
  }]>;

  let For = (each Numbers:$T) in {
    def : Implementation<"T sub_group_non_uniform_broadcast(T value, uint index)",
                         "return sub_group_shuffle(value, index);">;
    def : Implementation<"T sub_group_broadcast_first(T value)",
                         "return sub_group_shuffle(value, sub_group_ballot_find_lsb(sub_group_ballot(1)));">;
  }
  let For = (each Numbers:$T, VectorWidths:$n) in
  def : Implementation<"T{n} sub_group_non_uniform_broadcast(T{n} value, uint index)", [{
    for (int i = 0; i < n; ++i)
      value[i] = sub_group_shuffle((T)value[i], index);
    return value;
  }]>;
}

def : PartOf<cl_khr_subgroup_non_uniform_vote>;
def : OnRequest<"sub_groups">;

let Requires = [CanBallot] in {
  def : Implementation<"int sub_group_elect(void)",
                       "return sub_group_ballot_find_lsb(sub_group_ballot(1)) == get_sub_group_local_id();">;
  def : Implementation<"int sub_group_non_uniform_any(int predicate)",
                       "return sub_group_ballot_bit_count(sub_group_ballot(predicate != 0)) != 0;">;
  def : Implementation<"int sub_group_non_uniform_all(int predicate)",
                       "return !sub_group_non_uniform_any(!predicate);">;
  let For = (each Numbers:$T) in
  def : Implementation<"int sub_group_non_uniform_all_equal(T value)",
                       "return sub_group_non_uniform_all(value == sub_group_broadcast_first(value));">;
}
