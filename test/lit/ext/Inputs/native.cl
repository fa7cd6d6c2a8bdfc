// The same kernel through opencl_ext.h's names and, with DIRECT, without them.
#ifdef DIRECT
#define ocl_atomic_add(p, x) \
  atomic_fetch_add_explicit((volatile global atomic_float *)(p), x, memory_order_relaxed)
#define ocl_unlikely(c) __builtin_expect((c), 0)
#define ocl_assume(c) __builtin_assume(c)
#define ocl_spec_constant(type, id, value) value
#endif

kernel void k(global uint *o, global float *f, uint x) {
  ocl_assume(x < 32);
  o[0] = bitfield_insert(o[1], o[2], x, 3u) + bit_reverse(x);
  o[3] = dot(as_uchar4(x), as_uchar4(o[4])) + dot_acc_sat_4x8packed_uu_uint(x, x, x);
  o[5] = sub_group_rotate(x, ocl_spec_constant(int, 1, 2));
  if (ocl_unlikely(x == 7))
    f[1] = ocl_atomic_add(f, dot(vload4(1, f), vload4(2, f)));
  f[2] = atomic_fetch_max((volatile global atomic_float *)f, 2.0f);
}
