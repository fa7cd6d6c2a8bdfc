// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def IntelCPU : Driver<"INTEL_CPU", AllOf<[Defined<"__INTEL_LLVM_COMPILER">,
                                          Defined<"cl_intel_vec_len_hint">]>> {
  let Summary = "Intel's CPU runtime has float atomics but none of their feature macros";
  let Provides = [
    "__opencl_c_ext_fp32_global_atomic_add", "__opencl_c_ext_fp32_local_atomic_add",
    "__opencl_c_ext_fp64_global_atomic_add", "__opencl_c_ext_fp64_local_atomic_add",
    "__opencl_c_ext_fp32_global_atomic_min_max", "__opencl_c_ext_fp32_local_atomic_min_max",
    "__opencl_c_ext_fp64_global_atomic_min_max", "__opencl_c_ext_fp64_local_atomic_min_max"];
}
