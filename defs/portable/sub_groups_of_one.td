// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Sub-groups of one work-item. The specification allows them, and they are exact
// on any device. They come before every other route.

class OfOne<string prototype, code body> : Implementation<prototype, body> {
  let Requires = [SubGroupsOfOne];
  let Replaces = Always;
}

defvar WholeScans = Words<["reduce", "scan_inclusive"]>;

def : PartOf<cl_khr_subgroups>;

let Requires = [AnyOf<[SubGroupsOfOne, HasWarps]>] in {
  let Requires = [AnyOf<[SubGroupsOfOne, HasWarps]>, Since<200>] in
  def : Implementation<"uint __oclext_enqueued_size(void)", [{
    return get_enqueued_local_size(0) * get_enqueued_local_size(1) * get_enqueued_local_size(2);
  }]>;
  def : Implementation<"uint __oclext_enqueued_size(void)", "return __oclext_local_size();">;
}

def : OfOne<"uint get_sub_group_size(void)", "return 1;">;
def : OfOne<"uint get_max_sub_group_size(void)", "return 1;">;
def : OfOne<"uint get_num_sub_groups(void)", "return __oclext_local_size();">;
def : OfOne<"uint get_enqueued_num_sub_groups(void)", "return __oclext_enqueued_size();">;
def : OfOne<"uint get_sub_group_id(void)", "return __oclext_local_id();">;
def : OfOne<"uint get_sub_group_local_id(void)", "return 0;">;

// There is nobody to wait for. Only images and wider scopes need a fence.
let Requires = [SubGroupsOfOne, Since<200>, __opencl_c_read_write_images, Not<PoCL20>] in
def : OfOne<"void sub_group_barrier(cl_mem_fence_flags flags)", [{
  if (flags & CLK_IMAGE_MEM_FENCE)
    atomic_work_item_fence(CLK_IMAGE_MEM_FENCE, memory_order_acq_rel, memory_scope_work_item);
}]>;
def : OfOne<"void sub_group_barrier(cl_mem_fence_flags flags)", "">;

// Rusticl takes only constants, and has no scope wider than a work-group.
let Requires = [SubGroupsOfOne, AnyOf<[Rusticl, PoCL20]>] in
def : OfOne<"void sub_group_barrier(cl_mem_fence_flags flags, memory_scope scope)",
            "mem_fence(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);">;
def : OfOne<"void sub_group_barrier(cl_mem_fence_flags flags, memory_scope scope)",
            "atomic_work_item_fence(flags, memory_order_acq_rel, scope);">;

// The next wider scope orders all that this one would.
let Requires = [Since<200>, Not<HasSubgroups>] in
def : HeaderMacro<"memory_scope_sub_group", "memory_scope_work_group">;

let For = (each Words<["all", "any"]>:$vote) in
def : OfOne<"int sub_group_{vote}(int predicate)", "return predicate != 0;">;
let For = (each (oneof CollectiveTypes, NarrowInts, Vectors<Numbers>):$T) in
def : OfOne<"T sub_group_broadcast(T value, uint index)", "return value;">;

defvar UniformCollectives = (each Words<["add", "min", "max"]>:$op, Numbers:$T);
let For = (each WholeScans:$scan, UniformCollectives) in
def : OfOne<"T sub_group_{scan}_{op}(T value)", "return value;">;
let For = (where ScanIdentities, UniformCollectives) in
def : OfOne<"T sub_group_scan_exclusive_{op}(T value)", "return identity;">;

//===-- Shuffles: the only defined result is the work-item's own value -----===//

let For = (each Numbers:$T) in {
  let For = (each Words<["", "_xor", "_up", "_down"]>:$way, Numbers:$T) in
  def : OfOne<"T sub_group_shuffle{way}(T value, uint index)", "return value;">;
  def : OfOne<"T sub_group_rotate(T value, int delta)", "return value;">;
  def : OfOne<"T sub_group_clustered_rotate(T value, int delta, uint clustersize)", "return value;">;
}

//===-- Votes -------------------------------------------------------------===//

def : OfOne<"int sub_group_elect(void)", "return 1;">;
let For = (each Words<["all", "any"]>:$vote) in
def : OfOne<"int sub_group_non_uniform_{vote}(int predicate)", "return predicate != 0;">;
let For = (each Numbers:$T) in
def : OfOne<"int sub_group_non_uniform_all_equal(T value)", "return value == value;">;

//===-- Ballots: only the lowest bit of a mask counts ---------------------===//

def : OfOne<"uint4 sub_group_ballot(int predicate)", "return (uint4)(predicate != 0, 0, 0, 0);">;
def : OfOne<"int sub_group_inverse_ballot(uint4 value)", "return value.x & 1;">;
def : OfOne<"int sub_group_ballot_bit_extract(uint4 value, uint index)", "return value.x & 1;">;
let For = (each Words<["bit_count", "inclusive_scan"]>:$query) in
def : OfOne<"uint sub_group_ballot_{query}(uint4 value)", "return value.x & 1;">;
let For = (each Words<["exclusive_scan", "find_lsb", "find_msb"]>:$query) in
def : OfOne<"uint sub_group_ballot_{query}(uint4 value)", "return 0;">;
let For = (oneof (each Words<["eq", "ge", "le"]>:$order, "1":$bit), (each Words<["gt", "lt"]>:$order, "0":$bit)) in
def : OfOne<"uint4 get_sub_group_{order}_mask(void)", "return (uint4)(bit, 0, 0, 0);">;
let For = (each ScalarsAndVectors<Numbers>:$T) in
def : OfOne<"T sub_group_non_uniform_broadcast(T value, uint index)", "return value;">;
let For = (each Numbers:$T) in
def : OfOne<"T sub_group_broadcast_first(T value)", "return value;">;

//===-- Arithmetic over the active work-items, and over clusters ----------===//

defvar NonUniformCollectives = (oneof (each Words<["add", "mul", "min", "max"]>:$op, Numbers:$T),
                                      (each Words<["and", "or", "xor"]>:$op, Ints:$T));

let For = (each WholeScans:$scan, NonUniformCollectives) in
def : OfOne<"T sub_group_non_uniform_{scan}_{op}(T value)", "return value;">;
let For = ScanIdentities in
def : OfOne<"T sub_group_non_uniform_scan_exclusive_{op}(T value)", "return identity;">;
let For = (each WholeScans:$scan, Words<["and", "or", "xor"]>:$op) in
def : OfOne<"int sub_group_non_uniform_{scan}_logical_{op}(int predicate)", "return predicate != 0;">;
let For = LogicalIdentities in
def : OfOne<"int sub_group_non_uniform_scan_exclusive_logical_{op}(int predicate)", "return identity;">;

let For = NonUniformCollectives in
def : OfOne<"T sub_group_clustered_reduce_{op}(T value, uint clustersize)", "return value;">;
let For = (each Words<["and", "or", "xor"]>:$op) in
def : OfOne<"int sub_group_clustered_reduce_logical_{op}(int predicate, uint clustersize)",
            "return predicate != 0;">;

def : PartOf<cl_khr_subgroup_non_uniform_arithmetic>;
def : OnRequest;
def : PartOf<cl_khr_subgroup_clustered_reduce>;
def : OnRequest;
