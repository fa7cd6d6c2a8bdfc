// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A driver defines __OPENCL_VERSION__, and no device is both AMD's and Arm's.
def Oclgrind : Driver<"OCLGRIND", AllOf<[Defined<"__OPENCL_VERSION__">, Defined<"__SPIR__">,
                                         Defined<"cl_amd_media_ops">,
                                         Defined<"cl_arm_integer_dot_product_int8">]>> {
  let Summary = "Oclgrind defines every macro that clang knows, and runs few LLVM intrinsics";
  let Lacks = [
    "cl_amd_media_ops", "cl_amd_media_ops2", "cl_arm_integer_dot_product_int8",
    "cl_arm_integer_dot_product_accumulate_int8", "cl_arm_integer_dot_product_accumulate_int16",
    "cl_arm_integer_dot_product_accumulate_saturate_int8", "cl_ext_float_atomics",
    "cl_intel_subgroups", "cl_khr_extended_bit_ops", "cl_khr_integer_dot_product",
    "cl_khr_subgroups", "cl_khr_subgroup_extended_types", "cl_khr_subgroup_rotate",
    "cl_khr_subgroup_shuffle", "cl_khr_subgroup_shuffle_relative", "cl_khr_subgroup_ballot",
    "cl_khr_subgroup_non_uniform_vote", "cl_khr_subgroup_non_uniform_arithmetic",
    "cl_khr_subgroup_clustered_reduce", "cl_intel_required_subgroup_size",
    "__opencl_c_integer_dot_product_input_4x8bit",
    "__opencl_c_integer_dot_product_input_4x8bit_packed"];
}
