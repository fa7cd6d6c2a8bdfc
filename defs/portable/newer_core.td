// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Functions of OpenCL C 2.0 that need nothing from a device.

def NewerCoreFunctions : Section<"Functions of OpenCL C 2.0 on 1.2">;

let Requires = [Before<200>] in {
  // Every kernel parses ctz 48 times, so a helper does the work. Each call of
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

  // Before 2.0, all work-groups have one size.
  def : Implementation<"size_t get_enqueued_local_size(uint dimindx)", "return get_local_size(dimindx);">;
  def : Implementation<"size_t get_global_linear_id(void)", [{
    size_t id = 0;
    for (uint dimindx = 3; dimindx--;)
      id = id * get_global_size(dimindx) + get_global_id(dimindx) - get_global_offset(dimindx);
    return id;
  }]>;
  def : Implementation<"size_t get_local_linear_id(void)", [{
    size_t id = 0;
    for (uint dimindx = 3; dimindx--;)
      id = id * get_local_size(dimindx) + get_local_id(dimindx);
    return id;
  }]>;
  def : Implementation<"void work_group_barrier(cl_mem_fence_flags flags)", "barrier(flags);">;
}
