// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A shader could have neither this variable nor a loop with no merge block.
// RUN: %{spirv64} -cl-std=CL3.0 -c %s -o %t.spv && %{listing} | grep OpReadClockKHR

kernel void k(global ulong *o) {
  for (size_t i = 0; i < get_local_size(0) && o[i]; ++i)
    o[i] = clock_read_work_group();
}
