// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Types, constants and features.

//===-- Types -------------------------------------------------------------===//

def : Doc<"void", "No value">;
def : Doc<"bool", "True or false; not allowed as a kernel's argument">;
foreach type = [["char", "A signed 8-bit integer"], ["uchar", "An unsigned 8-bit integer"],
                ["short", "A signed 16-bit integer"], ["ushort", "An unsigned 16-bit integer"],
                ["int", "A signed 32-bit integer"], ["uint", "An unsigned 32-bit integer"],
                ["long", "A signed 64-bit integer"], ["ulong", "An unsigned 64-bit integer"],
                ["half", "A 16-bit IEEE 754 number"], ["float", "A 32-bit IEEE 754 number"],
                ["double", "A 64-bit IEEE 754 number"]] in
def : Doc<type[0], type[1]>;
let Details = "It has the size and the alignment of four components." in
def : Doc<"{char,uchar,short,ushort,int,uint,long,ulong,half,float,double}3">;
def : Doc<"size_t uintptr_t", "An unsigned integer as wide as the device's addresses">;
def : Doc<"ptrdiff_t intptr_t", "A signed integer as wide as the device's addresses">;
def : Doc<"event_t", "An asynchronous copy to wait for">;
def : Doc<"sampler_t", "How an image is read: CLK_NORMALIZED_COORDS_, CLK_ADDRESS_ and CLK_FILTER_ flags">;
def : Doc<"image[123]d_*t", "An image; its name gives its dimensions and what a pixel holds">;
def : Doc<"atomic_{int,uint,long,ulong,half,float,double,intptr_t,uintptr_t,size_t,ptrdiff_t}",
          "A value that only the atomic functions read and write">;
def : Doc<"atomic_flag", "A bit that is set and cleared atomically">;
def : Doc<"memory_order", "How an atomic operation orders the accesses around it">;
def : Doc<"memory_scope", "The work-items for which an operation is atomic and ordered">;
def : Doc<"cl_mem_fence_flags", "The kinds of memory that a barrier or a fence orders">;
def : Doc<"queue_t", "A queue on the device, for enqueue_kernel">;
def : Doc<"clk_event_t", "A command that a kernel enqueued, or an event that it completes itself">;
def : Doc<"ndrange_t", "The range of a kernel that another enqueues">;
def : Doc<"kernel_enqueue_flags_t", "What an enqueued kernel waits for">;
def : Doc<"clk_profiling_info", "Which times capture_event_profiling_info writes">;
def : Doc<"reserve_id_t", "Packets that are set aside in a pipe">;

//===-- Constants ---------------------------------------------------------===//

def : Doc<"memory_order_relaxed", "Atomic, and orders nothing else">;
def : Doc<"memory_order_acquire", "Later accesses stay after it">;
def : Doc<"memory_order_release", "Earlier accesses stay before it">;
def : Doc<"memory_order_acq_rel", "Both acquire and release">;
def : Doc<"memory_order_seq_cst", "Acquire and release, in one order that all work-items agree on">;
def : Doc<"memory_scope_work_item", "This work-item alone; for fences on images">;
def : Doc<"memory_scope_sub_group", "The work-items of this sub-group">;
def : Doc<"memory_scope_work_group", "The work-items of this work-group">;
def : Doc<"memory_scope_device", "All work-items on this device">;
def : Doc<"memory_scope_all_*devices", "Every device that shares the memory, and the host">;
def : Doc<"CLK_LOCAL_MEM_FENCE", "Orders accesses to local memory">;
def : Doc<"CLK_GLOBAL_MEM_FENCE", "Orders accesses to global memory">;
def : Doc<"CLK_IMAGE_MEM_FENCE", "Orders accesses to read_write images">;
def : Doc<"CLK_PROFILING_COMMAND_EXEC_TIME", "Asks for the time that a command took">;
def : Doc<"MAX_WORK_DIM", "The most dimensions that an ndrange_t has">;
def : Doc<"NULL", "The null pointer">;
def : Doc<"ATOMIC_VAR_INIT ATOMIC_FLAG_INIT", "Initializes an atomic variable at program scope">;

def : Doc<"CLK_NORMALIZED_COORDS_TRUE", "Coordinates run from 0 to 1 across the image">;
def : Doc<"CLK_NORMALIZED_COORDS_FALSE", "Coordinates count pixels">;
def : Doc<"CLK_ADDRESS_NONE", "The kernel never reads outside the image">;
def : Doc<"CLK_ADDRESS_CLAMP_TO_EDGE", "Outside the image is the nearest pixel">;
def : Doc<"CLK_ADDRESS_CLAMP", "Outside the image is the border's colour">;
def : Doc<"CLK_ADDRESS_REPEAT", "The image repeats; for normalized coordinates">;
def : Doc<"CLK_ADDRESS_MIRRORED_REPEAT", "The image repeats, mirrored each time; for normalized coordinates">;
def : Doc<"CLK_FILTER_NEAREST", "Reads the nearest pixel">;
def : Doc<"CLK_FILTER_LINEAR", "Blends the pixels around the coordinates">;
def : Doc<"CLK_{R,A,RG,RA,RGB,RGBA,BGRA,ARGB,ABGR,Rx,RGx,RGBx,INTENSITY,LUMINANCE,DEPTH*,s*}",
          "A result of get_image_channel_order">;
def : Doc<"CLK_{SNORM_*,UNORM_*,SIGNED_INT*,UNSIGNED_INT*,HALF_FLOAT,FLOAT}",
          "A result of get_image_channel_data_type">;

def : Doc<"CLK_ENQUEUE_FLAGS_NO_WAIT", "The new kernel may start at once">;
def : Doc<"CLK_ENQUEUE_FLAGS_WAIT_KERNEL", "The new kernel starts after this one's work-items end">;
def : Doc<"CLK_ENQUEUE_FLAGS_WAIT_WORK_GROUP", "The new kernel starts after this work-group ends">;
def : Doc<"CL_{COMPLETE,RUNNING,SUBMITTED,QUEUED}", "The state of an event">;
def : Doc<"CLK_{SUCCESS,OUT_OF_RESOURCES,INVALID_*,*_FAILURE,DEVICE_QUEUE_FULL}", "A result of enqueue_kernel">;
def : Doc<"CLK_NULL_*", "Stands for no object">;

def : Doc<"CHAR_BIT", "The bits in a char">;
def : Doc<"{CHAR,SCHAR,UCHAR,SHRT,USHRT,INT,UINT,LONG,ULONG}_MAX", "The type's greatest value">;
def : Doc<"{CHAR,SCHAR,SHRT,INT,LONG}_MIN", "The type's least value">;
def : Doc<"{FLT,DBL,HALF}_MAX MAXFLOAT", "The type's greatest finite value">;
def : Doc<"{FLT,DBL,HALF}_MIN", "The type's least positive normal value">;
def : Doc<"{FLT,DBL,HALF}_EPSILON", "The step from 1 to the next value of the type">;
def : Doc<"{FLT,DBL,HALF}_DIG", "The decimal digits that the type keeps">;
def : Doc<"{FLT,DBL,HALF}_MANT_DIG", "The bits of the significand">;
def : Doc<"{FLT,DBL,HALF}_RADIX", "The base of the exponent">;
def : Doc<"{FLT,DBL,HALF}_{MIN,MAX}_EXP", "A limit of the exponent, as frexp gives it, among normal values">;
def : Doc<"{FLT,DBL,HALF}_{MIN,MAX}_10_EXP", "A limit of the powers of ten that are normal values">;
def : Doc<"INFINITY HUGE_VAL HUGE_VALF", "Positive infinity">;
def : Doc<"NAN", "A quiet NaN">;
def : Doc<"FP_ILOGB0", "What ilogb gives for zero">;
def : Doc<"FP_ILOGBNAN", "What ilogb gives for a NaN">;
foreach number = [["E", "e"], ["LOG2E", "log2(e)"], ["LOG10E", "log10(e)"], ["LN2", "log(2)"],
                  ["LN10", "log(10)"], ["PI", "pi"], ["PI_2", "pi / 2"], ["PI_4", "pi / 4"],
                  ["1_PI", "1 / pi"], ["2_PI", "2 / pi"], ["2_SQRTPI", "2 / sqrt(pi)"],
                  ["SQRT2", "sqrt(2)"], ["SQRT1_2", "1 / sqrt(2)"]] in
def : Doc<"M_" # number[0] # "{,_F,_H}", number[1]>;

//===-- Features ----------------------------------------------------------===//

def : Doc<"__opencl_c_atomic_order_acq_rel", "Atomics that acquire and release">;
def : Doc<"__opencl_c_atomic_order_seq_cst", "Sequentially consistent atomics">;
def : Doc<"__opencl_c_atomic_scope_device", "Atomics with the scope of the device">;
def : Doc<"__opencl_c_atomic_scope_all_devices", "Atomics with the scope of all devices and the host">;
def : Doc<"__opencl_c_generic_address_space", "Pointers that can reach global, local and private memory">;
def : Doc<"__opencl_c_program_scope_global_variables", "Variables in global memory outside any function">;
def : Doc<"__opencl_c_work_group_collective_functions", "Reductions, scans and broadcasts over a work-group">;
def : Doc<"__opencl_c_device_enqueue", "Kernels that enqueue kernels">;
def : Doc<"__opencl_c_pipes", "Queues of packets between kernels">;
def : Doc<"__opencl_c_images", "Images and samplers">;
def : Doc<"__opencl_c_3d_image_writes", "Writes to image3d_t">;
def : Doc<"__opencl_c_read_write_images", "Images that one kernel both reads and writes">;
def : Doc<"__opencl_c_fp64", "The type double">;
def : Doc<"__opencl_c_int64", "The types long and ulong">;
def : Doc<"__opencl_c_subgroups", "Sub-groups and their collectives">;
def : Doc<"__opencl_c_kernel_clock_scope_device", "A clock that the whole device shares">;
def : Doc<"__opencl_c_kernel_clock_scope_work_group", "A clock that a work-group shares">;
def : Doc<"__opencl_c_kernel_clock_scope_sub_group", "A clock that a sub-group shares">;
foreach type = [["16", "half"], ["32", "float"], ["64", "double"]] in
foreach space = ["global", "local"] in {
  defvar prefix = "__opencl_c_ext_fp" # type[0] # "_" # space # "_atomic_";
  defvar place = type[1] # " in " # space # " memory";
  def : Doc<prefix # "add", "Atomic addition and subtraction of " # place>;
  def : Doc<prefix # "min_max", "Atomic minimum and maximum of " # place>;
  if !eq(type[1], "half") then
    def : Doc<prefix # "load_store", "Atomic loads, stores and exchanges of " # place>;
}
def : Doc<"__opencl_c_ext_image_*", "The constants for the extension's channel data types">;
