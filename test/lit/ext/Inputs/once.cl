// Each word counts how often one argument was evaluated, and the last few hold results.
#define COUNTED(n, value) (++out[n], (value))

kernel void k(global uint *out) {
  ocl_assume(COUNTED(0, 1));
  ocl_assume(out[0]++ == 0);
  ocl_assume(get_global_id(0) == 0);
  out[12] = ocl_expect(COUNTED(1, 5), COUNTED(2, 0));
  out[13] = ocl_expect(COUNTED(3, (uchar4)(1, 2, 3, 4)), COUNTED(4, 0)).z;
  out[14] = ocl_likely(COUNTED(5, 0.5f)) + 2 * ocl_unlikely(COUNTED(6, 1L << 32));
  out[15] = bitfield_extract_unsigned(COUNTED(7, 0x340u), COUNTED(8, 4u), 8u);
  out[16] = dot(COUNTED(9, (char4)(-1)), (uchar4)(2)) + dot((float4)(1.0f), (float4)(3.0f));
  ocl_atomic_add(COUNTED(10, (global float *)out + 17), COUNTED(11, 1.0f));
  out[18] = ocl_spec_constant(int, 2, 5);
}
