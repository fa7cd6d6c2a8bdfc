// DEFINE: %{check} = clang --target=spir64 %{header} -fsyntax-only %s
// DEFINE: %{strict} = -DOCLGEN_STRICT -Xclang -verify-ignore-unexpected=note
// RUN: %{check} -cl-std=CL1.0 -Werror
// RUN: %{check} -cl-std=CL3.0 -Werror
// RUN: %{check} -cl-std=CL1.0 %{strict} -Xclang -verify=old
// RUN: %{check} -cl-std=CL3.0 %{strict} -Xclang -verify=new

kernel void added_in_1_1(global float *o) {
  o[0] = get_global_offset(0); // old-error {{get_global_offset}}
  o[1] = maxmag(o[1], o[2]);   // old-error {{maxmag}}
}

#if __OPENCL_C_VERSION__ >= 300
kernel void mipmaps(global float4 *o, read_only image2d_t in, read_write image2d_t both,
                    sampler_t sampler) {
  o[0] = read_imagef(in, sampler, o[0].xy, 1.0f);
  o[1] = read_imagef(both, sampler, o[1].xy, 1.0f); // new-error {{no matching function}}
  o[2] = DBL_RADIX;                                 // new-error {{DBL_RADIX}}
}
#endif
