// Four work-items each subtract 1.5. The hints must change no value.
// FLOAT: {{^}}c0c00000 2a{{$}}
#include "opencl_ext.h"

kernel void k(global uint *o) {
  atomic_fetch_sub_explicit((volatile global atomic_float *)o, 1.5f, memory_order_relaxed,
                            memory_scope_device);
  ocl_assume(o[8] == 0);
  o[1] = ocl_expect(o[8] + 42, 7);
}
