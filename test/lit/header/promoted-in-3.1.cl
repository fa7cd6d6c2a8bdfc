// Under OpenCL C 3.1 six extensions need no macro. Clang 22 has no
// -cl-std=CL3.1, so the version macro stands in for it.

// DEFINE: %{check} = clang --target=spir64 -cl-std=CL3.0 -Xclang -cl-ext=-all %{header} -fsyntax-only %s
// DEFINE: %{newest} = %{check} -U__OPENCL_C_VERSION__ -D__OPENCL_C_VERSION__=310
// RUN: %{newest} -Werror -D__opencl_c_integer_dot_product_input_4x8bit=1
// RUN: %{newest} -Xclang -verify=optional -Xclang -verify-ignore-unexpected=note
// RUN: %{check} -Xclang -verify=expected,optional -Xclang -verify-ignore-unexpected=note

#if defined(cl_khr_extended_bit_ops) || defined(cl_khr_integer_dot_product) || \
    defined(cl_khr_subgroup_extended_types) || defined(cl_khr_subgroup_rotate) || \
    defined(cl_khr_subgroup_shuffle) || defined(cl_khr_subgroup_shuffle_relative)
#error an extension macro is defined
#endif

#if __OPENCL_C_VERSION__ == 310 && CL_VERSION_3_1 != 310
#error CL_VERSION_3_1 is missing
#endif

kernel void k(global uint *o, global uchar4 *bytes) {
  o[0] = bit_reverse(o[0]);                  // expected-error {{bit_reverse}}
  o[1] = dot_4x8packed_uu_uint(o[0], o[1]);  // expected-error {{dot_4x8packed_uu_uint}}
  // Only the packed dot products are required.
  o[2] = dot_acc_sat(bytes[0], bytes[1], 0); // optional-error {{dot_acc_sat}}
  bytes[0] = sub_group_broadcast(bytes[0], 0); // expected-error {{sub_group_broadcast}}
  o[3] = sub_group_rotate(o[3], 1);          // expected-error {{sub_group_rotate}}
  o[4] = sub_group_shuffle(o[4], 1);         // expected-error {{sub_group_shuffle}}
  o[5] = sub_group_shuffle_up(o[5], 1);      // expected-error {{sub_group_shuffle_up}}
}
