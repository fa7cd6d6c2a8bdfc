// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Functions of OpenCL C 2.0 that need nothing from a device.

def NewerCoreFunctions : Section<"Functions of OpenCL C 2.0 on 1.2">;
// Many kernels for 1.2 have their own functions of these names.
def : OnRequest<"core">;

let Requires = [Before<200>] in {
  // A kernel parses ctz 48 times, so a helper does the work. Each call of
  // a builtin with many overloads is dear, so there is one of popcount.
  def : HeaderFunction<"uint __oclext_ones(uint x)", "return popcount(x);">;
  let For = (each UnsignedInts:$T) in
  def : HeaderFunction<"void __oclext_ctz_{T}(private void *vector, int width)", [{
    for (private T *x = (private T *)vector; width--; ++x) {
      T below = ~*x & (*x - 1u);
      *x = __oclext_ones(below) + __oclext_ones(below >> 16 >> 16);
    }
  }]>;
  let For = (each Ints:$T, Widths:$n) in
  def : Implementation<"T{n} ctz(T{n} x)", "return __oclext_ctz_{uT}(&x, n), x;">;

  // Before 2.0, all work-groups have one size. Oclgrind's fourth dimension is 0.
  def : Implementation<"size_t get_enqueued_local_size(uint dimindx)",
                       "return dimindx < 3 ? get_local_size(dimindx) : 1;">;
  def : Implementation<"size_t get_global_linear_id(void)", [{
    return get_global_id(0) - get_global_offset(0) + get_global_size(0) *
          (get_global_id(1) - get_global_offset(1) + get_global_size(1) *
          (get_global_id(2) - get_global_offset(2)));
  }]>;
  def : Implementation<"size_t get_local_linear_id(void)", [{
    return get_local_id(0) + get_local_size(0) * (get_local_id(1) + get_local_size(1) * get_local_id(2));
  }]>;

  // Rusticl takes only constant flags, and looks before it inlines.
  def : Implementation<"void work_group_barrier(cl_mem_fence_flags flags)", [{
    if (flags & CLK_GLOBAL_MEM_FENCE)
      barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    else
      barrier(CLK_LOCAL_MEM_FENCE);
  }]>;
}
