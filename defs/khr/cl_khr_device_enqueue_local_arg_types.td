// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_device_enqueue_local_arg_types
    : KhronosExtension<"Enqueued blocks may take local pointers to any type"> {
  let Kind = MacrosOnly;
  let Needs = __opencl_c_device_enqueue;
}
