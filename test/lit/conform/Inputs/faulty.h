// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Faults that go away with -DMENDED.
#ifndef MENDED
#undef clz
#define clz(x) popcount(x)
#undef frexp
#define frexp(x, p) (*(p) = 7, (x) - (x))
#undef read_imageui
#define read_imageui(image, coord) ((uint4)(9))
// It loses updates, which only work-items that contend can show.
#undef atomic_add
#define atomic_add(p, x) lossy(p, x)
int lossy(volatile global int *P, int X) {
  int Old = *P;
  barrier(CLK_GLOBAL_MEM_FENCE);
  *P = Old + X;
  return Old;
}
#endif
