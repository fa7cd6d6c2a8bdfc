// DEFINE: %{clang} = clang --config %{share}/declare.cfg --target=spir64 -fsyntax-only \
// DEFINE:   -Xclang -cl-ext=-all,+__opencl_c_images %s -Xclang -verify-ignore-unexpected=note
// RUN: %{clang} -cl-std=CL3.0 -Xclang -verify=expected,c
// RUN: %{clang} -cl-std=CLC++2021 -Xclang -verify=expected,cxx
// RUN: %{clang} -cl-std=CL1.1 -DOLD -Xclang -verify=old

#ifndef OLD
#define BALLOT(x) sub_group_ballot(x)

kernel void k(global uint *o, global uchar4 *bytes, global atomic_int *a, read_only image2d_t image,
              sampler_t sampler) {
  // c-error@+2 {{'work_group_reduce_mul' needs cl_khr_work_group_uniform_arithmetic}}
  // cxx-error@+1 {{'work_group_reduce_mul(uint)' needs cl_khr_work_group_uniform_arithmetic}}
  o[0] = work_group_reduce_mul(o[0]);
  // expected-error@+1 {{needs cl_khr_subgroup_shuffle, or OpenCL C 3.1}}
  o[1] = sub_group_shuffle(o[1], 0u);
  // expected-error@+1 {{needs __opencl_c_atomic_order_seq_cst and __opencl_c_atomic_scope_device}}
  o[2] = atomic_load(a);
  // expected-error@+1 {{needs cl_khr_subgroup_ballot}}
  BALLOT(1);

  // The device has the name, but not this overload.
  // expected-error@+1 {{'dot(uchar4, uchar4)' needs __opencl_c_integer_dot_product_input_4x8bit}}
  o[3] = dot(bytes[0], bytes[1]);
  // expected-error-re@+1 {{'read_imagef({{.*}}image2d_t, sampler_t, float2, float)' needs cl_khr_mipmap_image}}
  float4 texel = read_imagef(image, sampler, (float2)0, 1.0f);
  // expected-error@+1 {{memory_order)' needs __opencl_c_atomic_scope_device}}
  o[4] = atomic_load_explicit(a, memory_order_relaxed);

  // Types, enumerators and what clang implements itself.
  half4 h; // expected-error {{'half4' needs cl_khr_fp16}}
  // expected-error@+1 {{'memory_order_seq_cst' needs __opencl_c_atomic_order_seq_cst}}
  atomic_load_explicit(a, memory_order_seq_cst, memory_scope_work_group);
  to_global(o); // expected-error {{needs __opencl_c_generic_address_space}}

  get_globl_offset(0); // expected-error {{'get_globl_offset'; did you mean 'get_global_offset'?}}

  // No device would take these, so clang's errors stand.
  fmax(1.0f, bytes[0]);    // expected-error {{no matching function for call to 'fmax'}}
  dot(bytes[0], texel);    // expected-error {{no matching function for call to 'dot'}}
  no_such_builtin(1);      // expected-error {{use of undeclared identifier 'no_such_builtin'}}
  o[5] == 1;               // expected-warning {{equality comparison result unused}}
}

// A name that the device lacks is free for the user.
uint bit_reverse(uint x) { return x; }
uint use(void) { int sub_group_rotate = 1; return bit_reverse(sub_group_rotate); }

#ifdef __cplusplus
// cxx-error@+1 {{'dot(char4, char4)' needs __opencl_c_integer_dot_product_input_4x8bit}}
template <typename T> float square(T x) { return dot(x, x); }
void instantiate() { square(1.0f); square((char4)1); }
uint qualified() { return ::get_sub_group_id(); } // cxx-error {{'get_sub_group_id' needs}}
namespace mine {}
uint member() { return mine::get_sub_group_id(); } // cxx-error {{no member named}}
#endif

#else
kernel void k(global uint *o) {
  o[0] = get_enqueued_local_size(0); // old-error {{'get_enqueued_local_size' needs OpenCL C 2.0}}
  printf("%d", 1);                   // old-error-re {{'printf' needs {{.*}}cl_arm_printf, or OpenCL C 1.2}}
}
#endif
