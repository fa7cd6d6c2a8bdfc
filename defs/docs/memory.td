// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Loads, stores, copies, atomics, images and pipes.

//===-- Vectors -----------------------------------------------------------===//

let Parameters = ["offset: counted in whole vectors, not in elements", "data: what to write",
                  "p: the first element of the array"] in
def : Doc<"vload[0-9]* vstore[0-9]* vload_half* vloada_half* vstore_half* vstorea_half*">;
let Parameters = ["offset: counted in halves"] in
def : Doc<"vload_half vstore_half vstore_half_rt?">;
let Details = "p needs only an element's alignment, where a pointer to a vector needs the vector's. "
              "Three components take the room of three.",
    Undefined = "The address is not aligned to an element." in
def : Doc<"vload[0-9]* vstore[0-9]* vload_half[0-9]* vstore_half[0-9]*">;
let Undefined = "The address is not aligned to the whole vector of halves, counting three as four." in
def : Doc<"vloada_half* vstorea_half*">;
let Details = "Every device has it, with or without `cl_khr_fp16`." in
def : Doc<"vload_half* vloada_half* vstore_half* vstorea_half*">;
let Details = "Without a suffix it rounds in the default mode; the suffixes are those of `convert_float`." in
def : Doc<"vstore_half* vstorea_half*">;

let Parameters = ["x: the components to pick from, numbered from 0", "y: more, numbered after those of x",
                  "mask: for each component of the result, the number of its source; higher bits are ignored"] in
def : Doc<"shuffle shuffle2">;
let Parameters = ["a: a type or an expression, which is not evaluated"] in def : Doc<"vec_step">;

//===-- Asynchronous copies -----------------------------------------------===//

def : Doc<"async_work_group_{copy,strided_copy,copy_2D2D,copy_3D3D}"> {
  let Parameters = [
    "dst: where to write", "src: where to read", "num_gentypes: how many elements",
    "stride: the distance between elements in global memory, counted in elements",
    "event: 0 for a new event, or an earlier copy's, so that one wait covers both",
    "dst_offset, src_offset: the first element's place, counted in elements",
    "num_bytes_per_element: an element's size", "num_elements_per_line: the width to copy",
    "num_lines: the height to copy", "num_planes: the depth to copy",
    "src_total_line_length, dst_total_line_length: elements from the start of one line to the next",
    "src_total_plane_area, dst_total_plane_area: elements from the start of one plane to the next"];
  let Details = "Pass the result to `wait_group_events` before using the data, and before the kernel "
                "ends. The copy does not wait for earlier writes: put a `barrier` before it.";
  let Undefined = "Some work-item of the work-group does not reach the call, or passes other arguments.";
}
let Undefined = "stride is 0, or takes the copy out of the buffer." in
def : Doc<"async_work_group_strided_copy">;
def : Doc<"wait_group_events"> {
  let Parameters = ["num_events: the length of the list", "event_list: what the copies returned"];
  let Details = "The events are released, and cannot be used again.";
  let Undefined = "Some work-item of the work-group does not reach the call, or passes other events.";
}
let Parameters = ["p: the first element", "num_gentypes: how many elements"] in def : Doc<"prefetch">;
let Parameters = ["ptr: a pointer to the generic address space"] in
def : Doc<"to_global to_local to_private get_fence">;

//===-- Atomics -----------------------------------------------------------===//

def : Doc<"atomic_{add,sub,xchg,inc,dec,cmpxchg,min,max,and,or,xor} atom_*"> {
  let Parameters = ["p: the value to change", "val: the other operand",
                    "cmp: what *p must hold for the store to happen"];
  let Details = "The read and the write are one indivisible step. It does not order accesses to any "
                "other memory.";
}
let Parameters = ["val: the new value"] in def : Doc<"atomic_{xchg,cmpxchg} atom_{xchg,cmpxchg}">;
let Details = "The store happened if the result equals cmp." in def : Doc<"atomic_cmpxchg atom_cmpxchg">;

foreach form = [["add", "Adds operand"], ["sub", "Subtracts operand"],
                ["or", "Bitwise or with operand,"], ["xor", "Bitwise exclusive or with operand,"],
                ["and", "Bitwise and with operand,"],
                ["min", "Keeps the smaller of the object and operand,"],
                ["max", "Keeps the larger of the object and operand,"]] in
def : Doc<"atomic_fetch_" # form[0] # "*", form[1] # " atomically; returns the old value">;

def : Doc<"atomic_{store,load,exchange,compare_exchange_,fetch_,flag_test,flag_clear}*"> {
  let Parameters = [
    "object: the atomic variable", "desired: the new value", "operand: the other operand",
    "expected: what the object should hold; receives what it did hold, if that differs",
    "order: how other accesses are ordered around this one",
    "success, failure: the order if the values are equal, and if not",
    "scope: the work-items for which it is atomic and ordered"];
  let Details = "Where they are left out, the order is `memory_order_seq_cst` and the scope "
                "`memory_scope_device`. An OpenCL 3.0 device need not have either; every one has "
                "`memory_order_relaxed` with `memory_scope_work_group`.";
}
let Undefined = "order is `memory_order_acquire` or `memory_order_acq_rel`." in
def : Doc<"atomic_store_explicit atomic_flag_clear_explicit">;
let Undefined = "order is `memory_order_release` or `memory_order_acq_rel`." in
def : Doc<"atomic_load_explicit">;
let Undefined = "failure is `memory_order_release` or `memory_order_acq_rel`, or is stronger than success." in
def : Doc<"atomic_compare_exchange_*_explicit">;
let Details = "It returns whether it wrote. The comparison is of bits, so the two zeros of a `float` differ." in
def : Doc<"atomic_compare_exchange_*">;
let Details = "The weak form may fail though the values are equal, so call it in a loop." in
def : Doc<"atomic_compare_exchange_weak*">;
let Parameters = ["obj: the atomic variable", "value: its first value"],
    Undefined = "Another work-item uses the object at the same time, even atomically." in
def : Doc<"atomic_init">;

//===-- Images ------------------------------------------------------------===//

let Parameters = [
  "image: the image",
  "coord: the pixel; for an array, the layer comes after the other coordinates",
  "sampler: how coordinates are scaled, what lies outside, and whether pixels are blended",
  "color: red, green, blue and alpha; for a depth image, the depth",
  "lod: the level of detail, where 0 is the full size",
  "gradient_x, gradient_y: how fast the coordinates change along each axis of the output",
  "sample: which of the pixel's samples, from 0"] in
def : Doc<"read_image* write_image*">;
def : Doc<"read_image*"> {
  let Details = "The result is red, green, blue and alpha. A missing colour reads as 0, and a missing "
                "alpha as 1.";
  let Undefined = [{
    A coordinate is outside the image, and there is no sampler or it has `CLK_ADDRESS_NONE`.

    The coordinates are integers, and the sampler normalizes, blends or repeats.
  }];
}
let Undefined = "A coordinate is outside the image." in def : Doc<"write_image*">;
let Details = "Normalized integer channels count as 0 to 1, or as -1 to 1 if they are signed.",
    Undefined = "The image's channels are integers that are not normalized." in
def : Doc<"read_image[fh] write_image[fh]">;
let Undefined = "The image's channels are not `CLK_SIGNED_INT8`, `CLK_SIGNED_INT16` or `CLK_SIGNED_INT32`." in
def : Doc<"read_imagei write_imagei">;
let Undefined = "The image's channels are not unsigned integers, such as `CLK_UNSIGNED_INT8`." in
def : Doc<"read_imageui write_imageui">;
let Undefined = "The sampler has `CLK_FILTER_LINEAR`." in def : Doc<"read_imagei read_imageui">;

//===-- Pipes -------------------------------------------------------------===//

let Parameters = ["p: the pipe", "ptr: the packet", "num_packets: how many to set aside",
                  "reserve_id: a reservation that is valid and not yet committed",
                  "index: the packet's place in the reservation, from 0"] in
def : Doc<"{read,write}_pipe *{reserve,commit}_{read,write}_pipe get_pipe_*">;
let Details = "Test the result with `is_valid_reserve_id`, and commit it before the kernel ends." in
def : Doc<"*reserve_{read,write}_pipe">;
let Undefined = "Some work-item of the group does not reach the call, or passes other arguments." in
def : Doc<"*_group_{reserve,commit}_{read,write}_pipe">;
let Details = "Other work-items may change the number at any moment." in
def : Doc<"get_pipe_num_packets">;
