#ifndef ocl_spec_constant
#include "opencl_ext.h"
#endif

// Constant 1 is used in two functions, and constant 4 has the same default.
__attribute__((noinline)) int twice(void) { return 2 * ocl_spec_constant(int, 1, -5); }

kernel void k(global uint *o) {
  o[0] = ocl_spec_constant(int, 1, -5);
  o[1] = as_uint(ocl_spec_constant(float, 2, 1.5f));
  o[2] = ocl_spec_constant(bool, 3, true);
  o[3] = ocl_spec_constant(int, 4, -5);
  o[4] = twice();
}
