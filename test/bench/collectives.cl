// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The sums of opencl_ext.h, or the textbook trees for a size that is a power of
// two: with DOUBLING Hillis and Steele's scan, with TWO_SWEEPS Blelloch's.

#if defined(DOUBLING) || defined(TWO_SWEEPS)
#define WAIT barrier(CLK_LOCAL_MEM_FENCE)

static inline uint take(local uint *from) {
  uint value = *from;
  WAIT;
  return value;
}

static inline uint ocl_work_group_reduce_add(uint value, local uint *scratch) {
  uint self = get_local_id(0);
  scratch[self] = value;
  WAIT;
  for (uint gap = get_local_size(0) / 2; gap; gap /= 2) {
    if (self < gap)
      scratch[self] += scratch[self + gap];
    WAIT;
  }
  return take(scratch);
}

static inline uint ocl_work_group_scan_exclusive_add(uint value, local uint *scratch) {
  uint self = get_local_id(0), size = get_local_size(0);
  scratch[self] = value;
  WAIT;
#ifdef DOUBLING
  for (uint gap = 1; gap < size; gap *= 2) {
    uint before = self >= gap ? scratch[self - gap] : 0;
    WAIT;
    scratch[self] += before;
    WAIT;
  }
  return take(scratch + self) - value;
#else
  for (uint gap = 1; gap < size; gap *= 2) {
    uint right = 2 * gap * (self + 1) - 1;
    if (right < size)
      scratch[right] = 2 * gap == size ? 0 : scratch[right] + scratch[right - gap];
    WAIT;
  }
  for (uint gap = size / 2; gap; gap /= 2) {
    uint right = 2 * gap * (self + 1) - 1;
    if (right < size) {
      uint left = scratch[right - gap];
      scratch[right - gap] = scratch[right];
      scratch[right] += left;
    }
    WAIT;
  }
  return take(scratch + self);
#endif
}

static inline uint ocl_work_group_scan_inclusive_add(uint value, local uint *scratch) {
  return ocl_work_group_scan_exclusive_add(value, scratch) + value;
}
#endif

#define KERNEL(name) \
  kernel void name(global uint *memory, local uint *scratch) { \
    size_t id = get_global_id(0); \
    uint value = id; \
    for (uint i = memory[8192]; i < 64; ++i) \
      value += ocl_work_group_##name##_add(value, scratch) >> 3; \
    memory[id] = value; \
  }
KERNEL(reduce)
KERNEL(scan_inclusive)
KERNEL(scan_exclusive)
