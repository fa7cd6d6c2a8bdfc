// A call into each part of the header, beside the core overloads that share a
// name with a fallback.
#ifndef OPENCL_EXT_cl_khr_extended_bit_ops
#error "the header is missing"
#endif

kernel void everything(global uint *out_, global float4 *in_, local uint *tile_) {
  uint id_ = (uint)get_local_id(0);
  ocl_assume(id_++ > 0);
  out_[0] = ocl_expect(id_++, 0) + ocl_likely(in_) + ocl_spec_constant(uint, 3, 4);
  out_[1] = bitfield_insert(id_, id_, 1, 2) + bit_reverse((uchar)id_);
  out_[2] = dot(as_uchar4(id_), as_uchar4(id_)) + (uint)dot(in_[0], in_[1]);
  ocl_atomic_min((global float *)in_, 1.0f);
  out_[3] = ocl_work_group_scan_exclusive_mul(id_, tile_) + amd_bfm(id_, id_);
  out_[4] = (uint)arm_dot_acc(as_char4(id_), as_char4(id_), 1) + intel_convert_bfloat16_as_ushort(1.0f);
  work_group_barrier(CLK_LOCAL_MEM_FENCE);
  out_[8] = ctz(id_) + ocl_work_group_reduce_add(id_, tile_) + (uint)get_local_linear_id();
  out_[9] = sub_group_reduce_add(id_) + sub_group_broadcast(id_, 0u);
  event_t done_ = async_work_group_copy_2D2D(tile_, 0, out_, 0, 4, 1, 1, 1, 1, 0);
  wait_group_events(1, &done_);
#ifdef OPENCL_EXT_cl_ext_float_atomics
  atomic_fetch_max_explicit((volatile local atomic_float *)tile_, 1.0f, memory_order_relaxed,
                            memory_scope_work_group);
  atomic_fetch_max_explicit((volatile local atomic_uint *)tile_, 1u, memory_order_relaxed,
                            memory_scope_work_group);
#if defined(__opencl_c_atomic_order_seq_cst) && defined(__opencl_c_atomic_scope_device)
  atomic_fetch_add((volatile global atomic_float *)in_, 1.0f);
  atomic_fetch_add((volatile global atomic_uint *)out_, 1u);
#endif
#endif
#ifdef OPENCL_EXT_cl_khr_work_group_uniform_arithmetic
  out_[5] = work_group_reduce_xor(id_) + work_group_reduce_add(id_);
#endif
#ifdef OPENCL_EXT_cl_khr_subgroup_rotate
  out_[6] = sub_group_rotate(id_, 1) + sub_group_shuffle_up(id_, 1u) + sub_group_shuffle(id_, 1u);
  out_[7] = sub_group_reduce_min((uchar)id_) + sub_group_reduce_min(id_);
#endif
}
