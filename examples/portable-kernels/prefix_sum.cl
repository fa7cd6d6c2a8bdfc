// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// An exclusive prefix sum, in place. "scan" does each work-group's part and
// leaves its total; once the totals are scanned too, "add_totals" finishes.

#define OPENCL_EXT_WANT_core
#define OPENCL_EXT_WANT_work_groups
#include "opencl_ext.h"

kernel void scan(global uint *values, global uint *totals, uint count, local uint *scratch) {
  size_t id = get_global_linear_id();
  uint value = id < count ? values[id] : 0;
  uint before = ocl_work_group_scan_exclusive_add(value, scratch);
  if (id < count)
    values[id] = before;
  if (get_local_linear_id() == get_local_size(0) - 1)
    totals[get_group_id(0)] = before + value;
}

kernel void add_totals(global uint *values, global const uint *totals, uint count) {
  size_t id = get_global_linear_id();
  if (id < count)
    values[id] += totals[get_group_id(0)];
}
