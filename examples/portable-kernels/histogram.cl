// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A weighted histogram of floats in [0, 1). Each work-group fills its own bins,
// and then adds them to the global ones.

#define OPENCL_EXT_WANT_core
#include "opencl_ext.h"

kernel void histogram(global float *bins, global const float *samples, global const float *weights,
                      uint count, uint bin_count, local float *own) {
  for (uint bin = get_local_linear_id(); bin < bin_count; bin += get_local_size(0))
    own[bin] = 0;
  work_group_barrier(CLK_LOCAL_MEM_FENCE);

  for (uint i = get_global_linear_id(); i < count; i += get_global_size(0))
    if (ocl_likely(samples[i] >= 0 && samples[i] < 1))
      ocl_atomic_add(&own[(uint)(samples[i] * bin_count)], weights[i]);
  work_group_barrier(CLK_LOCAL_MEM_FENCE);

  for (uint bin = get_local_linear_id(); bin < bin_count; bin += get_local_size(0))
    ocl_atomic_add(&bins[bin], own[bin]);
}
