// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Work-items, their groups, and what they do together.

//===-- Work-items --------------------------------------------------------===//

let Parameters = ["dimindx: the dimension, from 0 to get_work_dim() - 1; any other gives 1"] in
def : Doc<"get_{global,local,enqueued_local}_size get_num_groups">;
let Parameters = ["dimindx: the dimension, from 0 to get_work_dim() - 1; any other gives 0"] in
def : Doc<"get_{global,local,group}_id get_global_offset">;
let Details = "It runs from `get_global_offset` for `get_global_size` values. If the host rounded the "
              "range up to whole work-groups, test it against the length of the data." in
def : Doc<"get_global_id">;
let Details = "From OpenCL C 2.0 on, the last work-group along a dimension may be smaller than the "
              "others. `get_enqueued_local_size` is the same in all." in
def : Doc<"get_local_size">;
let Details = "Dimension 0 varies fastest." in def : Doc<"get_{global,local}_linear_id">;
let Details = "Only the last sub-group of a work-group can be smaller than `get_max_sub_group_size`." in
def : Doc<"get_sub_group_size">;
let Details = "It runs from 0 to `get_sub_group_size() - 1`. The device chooses how work-items are "
              "dealt out to sub-groups." in
def : Doc<"get_sub_group_local_id">;

def : Doc<"printf"> {
  let Parameters = ["format: a string literal, as in C99; %v4f and the like print vectors"];
  let Details = "Output appears by the time that the kernel's event completes, and work-items print in "
                "no set order. `%s` takes only a literal, and `l` means 64 bits.";
  let Undefined = "There are too few arguments, or one does not match its conversion.";
}

//===-- Barriers and fences -----------------------------------------------===//

let Parameters = [
  "flags: the memory to order: CLK_LOCAL_MEM_FENCE, CLK_GLOBAL_MEM_FENCE, or several such flags joined by |",
  "scope: the work-items that see the accesses in order", "order: which accesses may not cross the fence"] in
def : Doc<"barrier {work,sub}_group_barrier {,read_,write_}mem_fence atomic_work_item_fence "
          "async_work_group_copy_fence intel_work_group_barrier_*">;
def : Doc<"barrier work_group_barrier"> {
  let Details = "Afterwards, each work-item sees what the others wrote before it, in the memory that "
                "flags names. Work-items of other work-groups do not take part.";
  let Undefined = "Only some work-items of the work-group reach it, in a branch or in one turn of a "
                  "loop, or they pass different arguments.";
}
let Details = "It waits for no other work-item; `barrier` does." in
def : Doc<"{,read_,write_}mem_fence atomic_work_item_fence">;

//===-- Collectives -------------------------------------------------------===//

// Each has the operation, what it gives, and what that is for no values.
foreach op = [["add", "The sum", "0"], ["mul", "The product", "1"],
              ["min", "The least", "the type's greatest value, or infinity"],
              ["max", "The greatest", "the type's least value, or minus infinity"],
              ["and", "The bitwise and", "all ones"], ["or", "The bitwise or", "0"],
              ["xor", "The bitwise exclusive or", "0"],
              ["logical_and", "The logical and", "true"], ["logical_or", "The logical or", "false"],
              ["logical_xor", "The logical exclusive or", "false"]] in {
  foreach group = [["{,ocl_}work_group", "the work-group", "the work-items"],
                   ["{,intel_}sub_group{,_non_uniform}", "the sub-group", "the sub-group's work-items"]] in {
    def : Doc<group[0] # "_reduce_" # op[0], op[1] # " of a value over " # group[1]>;
    def : Doc<group[0] # "_scan_inclusive_" # op[0],
              op[1] # " of a value over " # group[2] # " up to and with this one">;
    let Details = "The first work-item gets " # op[2] # "." in
    def : Doc<group[0] # "_scan_exclusive_" # op[0],
              op[1] # " of a value over " # group[2] # " before this one">;
  }
  def : Doc<"sub_group_clustered_reduce_" # op[0], op[1] # " of a value over this cluster">;
}

let Parameters = ["x, value: this work-item's share", "predicate: true if it is not zero"] in
def : Doc<"{,ocl_}work_group_{reduce_*,scan_*,all,any} "
          "{,intel_}sub_group_{,non_uniform_,clustered_}{reduce_*,scan_*,all,any} sub_group_ballot">;
let Details = "Floating-point values are combined in no set order, so the rounding can differ between runs." in
def : Doc<"{,ocl_}work_group_{reduce,scan}*_{add,mul} sub_group_*{reduce,scan}*_{add,mul}">;
let Undefined = "Some work-item of the work-group does not reach the call." in
def : Doc<"{,ocl_}work_group_{reduce_*,scan_*,all,any,broadcast}">;
let Undefined = "Some work-item of the sub-group does not reach the call." in
def : Doc<"{,intel_}sub_group_{reduce_*,scan_*,all,any,broadcast,barrier} sub_group_{,clustered_}rotate">;
let Details = "Only the active work-items count: those of the sub-group that reach this call together." in
def : Doc<"sub_group_{non_uniform_*,clustered_reduce_*,elect,ballot,broadcast_first}">;

def : Doc<"work_group_broadcast {,intel_}sub_group_broadcast sub_group_non_uniform_broadcast"> {
  let Parameters = ["a, x, value: what this work-item offers",
                    "local_id, local_id_x, local_id_y, local_id_z: the local id of the one that is read",
                    "sub_group_local_id, index: the sub-group local id of the one that is read"];
  let Undefined = "The id differs between work-items, or is that of no work-item that makes the call.";
}
def : Doc<"sub_group_shuffle* intel_sub_group_shuffle{,_xor}"> {
  let Details = "Each work-item may read a different one.";
  let Undefined = "The work-item that is read does not exist, or does not make the call.";
}
let Parameters = ["value: what this work-item offers", "index: the sub-group local id to read",
                  "mask: the bits of this work-item's id to flip", "delta: how many places away to read"] in
def : Doc<"sub_group_shuffle* sub_group_{,clustered_}rotate">;
let Undefined = "delta differs between work-items, or the work-item that is read does not exist." in
def : Doc<"sub_group_{,clustered_}rotate">;
def : Doc<"sub_group_clustered_rotate", "The value of the work-item delta places on, within its cluster">;
let Parameters = ["clustersize: how many neighbouring work-items make a cluster; a constant power of two"],
    Undefined = "clustersize is not a power of two, or is more than the largest sub-group." in
def : Doc<"sub_group_clustered_*">;
let Details = "Bit 0 of the mask's first component stands for sub-group local id 0." in
def : Doc<"sub_group_ballot* sub_group_inverse_ballot get_sub_group_??_mask">;
let Parameters = ["value: a mask, as sub_group_ballot gives it", "index: a sub-group local id"] in
def : Doc<"sub_group_ballot_* sub_group_inverse_ballot">;
let Undefined = "value differs between the active work-items." in def : Doc<"sub_group_inverse_ballot">;
let Undefined = "No bit that stands for a work-item is set." in def : Doc<"sub_group_ballot_find_*">;

let Details = "The unit is the device's own, and the count may wrap. Only the difference between two "
              "readings within the scope means anything." in
def : Doc<"clock_read_*">;

//===-- Enqueuing kernels -------------------------------------------------===//

let Parameters = [
  "queue: a device queue, such as get_default_queue()",
  "flags: what the new kernel waits for, such as CLK_ENQUEUE_FLAGS_WAIT_KERNEL",
  "ndrange: its range, from ndrange_1D or its kin", "block: the code that its work-items run",
  "num_events_in_wait_list: the length of event_wait_list",
  "event_wait_list: the events to wait for",
  "event_ret: receives a new event, which release_event must free",
  "size0: the bytes of local memory behind the block's first parameter, and so on"] in
def : Doc<"enqueue_kernel enqueue_marker get_kernel_*">;
let Details = "Returns `CLK_SUCCESS` or `CLK_ENQUEUE_FAILURE`. A program that is built with `-g` gets a "
              "code that names the cause." in
def : Doc<"enqueue_kernel enqueue_marker">;
let Undefined = "The block uses a pointer to the caller's local or private memory." in
def : Doc<"enqueue_kernel">;
let Parameters = ["global_work_size: how many work-items", "local_work_size: how many in a work-group",
                  "global_work_offset: the first global id"] in
def : Doc<"ndrange_?D">;
let Parameters = ["event: from create_user_event", "status: CL_COMPLETE, or a negative number for an error"] in
def : Doc<"set_user_event_status">;
let Parameters = ["event: from enqueue_kernel", "name: CLK_PROFILING_COMMAND_EXEC_TIME",
                  "value: receives two ulongs: the nanoseconds of the command, without and with its children"] in
def : Doc<"capture_event_profiling_info">;
