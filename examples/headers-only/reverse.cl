#include "opencl_ext.h"

kernel void reverse(global uint *out) {
  uint i = get_global_id(0);
  out[i] = bit_reverse(i);
}
