// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Drivers whose macros are wrong, and what is true of them.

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
    "cl_khr_subgroup_shuffle", "cl_khr_subgroup_shuffle_relative",
    "__opencl_c_integer_dot_product_input_4x8bit",
    "__opencl_c_integer_dot_product_input_4x8bit_packed"];
}

def IntelCPU : Driver<"INTEL_CPU", AllOf<[Defined<"__INTEL_LLVM_COMPILER">,
                                          Defined<"cl_intel_vec_len_hint">]>> {
  let Summary = "Intel's CPU runtime has float atomics but none of their feature macros";
  let Provides = [
    "__opencl_c_ext_fp32_global_atomic_add", "__opencl_c_ext_fp32_local_atomic_add",
    "__opencl_c_ext_fp64_global_atomic_add", "__opencl_c_ext_fp64_local_atomic_add",
    "__opencl_c_ext_fp32_global_atomic_min_max", "__opencl_c_ext_fp32_local_atomic_min_max",
    "__opencl_c_ext_fp64_global_atomic_min_max", "__opencl_c_ext_fp64_local_atomic_min_max"];
}

def PoCL20 : Driver<"POCL_20", AllOf<[Defined<"POCL_DEVICE_ADDRESS_BITS">, OpenCL20]>> {
  let Summary = "PoCL 3.1 takes -cl-std=CL2.0, but has neither its atomics nor its collectives";
}

def StockSPIRV : Driver<"STOCK_SPIRV", AllOf<[Defined<"__SPIRV__">, Not<Lowered>]>> {
  let Summary = "clang announces these for SPIR-V, which has no instructions for them";
  let Lacks = [
    "cl_amd_media_ops", "cl_amd_media_ops2", "cl_arm_integer_dot_product_int8",
    "cl_arm_integer_dot_product_accumulate_int8", "cl_arm_integer_dot_product_accumulate_int16",
    "cl_arm_integer_dot_product_accumulate_saturate_int8"];
}
