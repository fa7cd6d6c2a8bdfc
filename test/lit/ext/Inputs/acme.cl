kernel void k(global uint *out) {
  acme_pair pair = {1, 8};
  out[0] = OPENCL_EXT_cl_acme_mix;
  out[1] = acme_mix((uint2)(2), (uint2)(0), ACME_MIRRORED).y;
  out[2] = acme_join(pair);
}
