// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A matrix of 8-bit weights, with a scale for each block of 32, times a vector
// that is quantized in the same way. Each sub-group computes one row at a time.

#define OPENCL_EXT_WANT_sub_groups
#include "opencl_ext.h"

#define WORDS_IN_BLOCK 8

kernel ocl_reqd_sub_group_size(OPENCL_EXT_SUB_GROUP_SIZE)
void matvec(global float *out, global const uint *weights, global const float *weight_scales,
            global const uint *vector, global const float *vector_scales, uint rows, uint blocks) {
  uint first = get_group_id(0) * get_num_sub_groups() + get_sub_group_id();
  uint step = get_num_groups(0) * get_num_sub_groups();
  // Every sub-group makes as many turns as the others, which CPU drivers need.
  for (uint start = 0; start < rows; start += step) {
    uint row = min(start + first, rows - 1);
    float sum = 0;
    for (uint block = get_sub_group_local_id(); block < blocks; block += get_sub_group_size()) {
      int products = 0;
      for (uint word = block * WORDS_IN_BLOCK; word < (block + 1) * WORDS_IN_BLOCK; ++word)
        products += dot_4x8packed_ss_int(weights[row * blocks * WORDS_IN_BLOCK + word], vector[word]);
      sum += products * weight_scales[row * blocks + block] * vector_scales[block];
    }
    sum = sub_group_reduce_add(sum);
    if (get_sub_group_local_id() == 0 && start + first < rows)
      out[row] = sum;
  }
}
