// A word for each extension: 2 if native, 1 if emulated, 0 if absent.
kernel void k(global uint *out) {
  out[0] = OPENCL_EXT_cl_khr_expect_assume;
  out[1] = OPENCL_EXT_cl_khr_extended_bit_ops;
  out[2] = OPENCL_EXT_cl_khr_integer_dot_product;
#ifdef OPENCL_EXT_cl_ext_float_atomics
  out[3] = OPENCL_EXT_cl_ext_float_atomics;
#endif
#ifdef OPENCL_EXT_cl_khr_work_group_uniform_arithmetic
  out[4] = OPENCL_EXT_cl_khr_work_group_uniform_arithmetic;
#endif
#ifdef OPENCL_EXT_cl_khr_subgroup_shuffle
  out[5] = OPENCL_EXT_cl_khr_subgroup_shuffle;
#endif
#ifdef OPENCL_EXT_cl_khr_subgroup_rotate
  out[6] = OPENCL_EXT_cl_khr_subgroup_rotate;
#endif
  out[7] = OPENCL_EXT_cl_amd_media_ops;
}
