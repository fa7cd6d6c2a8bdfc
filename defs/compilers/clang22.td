// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// clang 22. A test compares the rows with those of the installed clang.

def : ClangRelease<22> {
  let Rows = [
    ClangRows<100, true, [
      "cl_khr_byte_addressable_store", "cl_khr_global_int32_base_atomics",
      "cl_khr_global_int32_extended_atomics", "cl_khr_local_int32_base_atomics",
      "cl_khr_local_int32_extended_atomics"
    ], core = [110, 120, 200, 300]>,
    ClangRows<100, true, ["cl_khr_fp64"], optional = [120, 200, 300]>,
    ClangRows<100, true, [
      "cl_khr_fp16", "cl_khr_int64_base_atomics",
      "cl_khr_int64_extended_atomics", "cl_khr_gl_msaa_sharing"
    ]>,
    ClangRows<100, true, [
      "cl_khr_3d_image_writes"
    ], core = [200], optional = [300]>,
    ClangRows<110, true, ["cles_khr_int64"]>,
    ClangRows<120, true, ["cl_khr_depth_images"]>,
    ClangRows<200, false, [
      "cl_ext_float_atomics", "cl_khr_extended_bit_ops",
      "cl_khr_integer_dot_product", "cl_khr_kernel_clock"
    ]>,
    ClangRows<200, true, [
      "cl_khr_mipmap_image", "cl_khr_mipmap_image_writes",
      "cl_khr_srgb_image_writes"
    ]>,
    ClangRows<200, false, [
      "cl_khr_subgroup_ballot", "cl_khr_subgroup_clustered_reduce",
      "cl_khr_subgroup_extended_types", "cl_khr_subgroup_named_barrier",
      "cl_khr_subgroup_non_uniform_arithmetic",
      "cl_khr_subgroup_non_uniform_vote", "cl_khr_subgroup_rotate",
      "cl_khr_subgroup_shuffle_relative", "cl_khr_subgroup_shuffle"
    ]>,
    ClangRows<200, true, ["cl_khr_subgroups"]>,
    ClangRows<200, false, [
      "__opencl_c_atomic_order_acq_rel", "__opencl_c_atomic_order_seq_cst",
      "__opencl_c_atomic_scope_all_devices", "__opencl_c_atomic_scope_device",
      "__opencl_c_device_enqueue"
    ], core = [200], optional = [300]>,
    ClangRows<200, false, [
      "__opencl_c_ext_fp16_global_atomic_add",
      "__opencl_c_ext_fp16_global_atomic_load_store",
      "__opencl_c_ext_fp16_global_atomic_min_max",
      "__opencl_c_ext_fp16_local_atomic_add",
      "__opencl_c_ext_fp16_local_atomic_load_store",
      "__opencl_c_ext_fp16_local_atomic_min_max",
      "__opencl_c_ext_fp32_global_atomic_add",
      "__opencl_c_ext_fp32_global_atomic_min_max",
      "__opencl_c_ext_fp32_local_atomic_add",
      "__opencl_c_ext_fp32_local_atomic_min_max",
      "__opencl_c_ext_fp64_global_atomic_add",
      "__opencl_c_ext_fp64_global_atomic_min_max",
      "__opencl_c_ext_fp64_local_atomic_add",
      "__opencl_c_ext_fp64_local_atomic_min_max",
      "__opencl_c_ext_image_raw10_raw12",
      "__opencl_c_ext_image_unorm_int_2_101010",
      "__opencl_c_ext_image_unsigned_10x6_12x4_14x2"
    ], optional = [200]>,
    ClangRows<200, false, [
      "__opencl_c_generic_address_space", "__opencl_c_images"
    ], core = [200], optional = [300]>,
    ClangRows<200, false, [
      "__opencl_c_integer_dot_product_input_4x8bit",
      "__opencl_c_integer_dot_product_input_4x8bit_packed",
      "__opencl_c_kernel_clock_scope_device",
      "__opencl_c_kernel_clock_scope_sub_group",
      "__opencl_c_kernel_clock_scope_work_group"
    ], optional = [200]>,
    ClangRows<200, false, [
      "__opencl_c_pipes", "__opencl_c_program_scope_global_variables",
      "__opencl_c_read_write_images",
      "__opencl_c_work_group_collective_functions"
    ], core = [200], optional = [300]>,
    ClangRows<100, true, [
      "cl_clang_storage_class_specifiers", "__cl_clang_function_pointers",
      "__cl_clang_variadic_functions",
      "__cl_clang_non_portable_kernel_param_types", "__cl_clang_bitfields",
      "cl_amd_media_ops", "cl_amd_media_ops2"
    ]>,
    ClangRows<100, false, ["cl_intel_bfloat16_conversions"]>,
    ClangRows<200, false, ["cl_intel_required_subgroup_size"]>,
    ClangRows<120, true, [
      "cl_intel_subgroups", "cl_intel_subgroups_char",
      "cl_intel_subgroups_long", "cl_intel_subgroups_short"
    ]>,
    ClangRows<120, false, [
      "cl_intel_subgroup_buffer_prefetch", "cl_intel_subgroup_local_block_io"
    ]>,
    ClangRows<120, true, ["cl_intel_device_side_avc_motion_estimation"]>,
    ClangRows<300, false, [
      "__opencl_c_3d_image_writes", "__opencl_c_fp64", "__opencl_c_subgroups"
    ], optional = [300]>,
  ];
  let HeaderPragmas = [
    ClangHeaderNames<[Since<120>, TargetsSpir], ["cl_intel_planar_yuv"]>,
  ];
}
