// Four work-items run k on a zeroed buffer. Words from 32 on stay zero, so that no compiler knows
// the inputs.

#define ZERO o[40]

// CORE: {{^}}fffffffe fffffffe c8 fffffffb ffffffff 7f 0 3
void conversions(global uint *o, uint zero) {
  char c = (char)(zero - 2);
  uchar u = (uchar)(zero + 200);
  long wide = convert_long((int)zero - 5);
  o[0] = convert_int(c);
  o[1] = convert_int4((char4)(c)).x;
  o[2] = convert_int4((uchar4)(u)).x;
  o[3] = wide;
  o[4] = wide >> 32;
  o[5] = convert_char_sat(zero + 300);
  o[6] = convert_uint_sat((int)zero - 1);
  o[7] = convert_uchar_sat_rtp(zero + 2.25f);
}

// The second aligned triple is halves 4 to 6, which hold 2.0.
// CORE-SAME: {{^}} 40000000 1 0 ffffffff 1 0
void vectors(global uint *o, uint zero) {
  ushort halves[8] __attribute__((aligned(8))) = {0x3c00, 0x3c00, 0x3c00, 0x3c00,
                                                  0x4000, 0x4000, 0x4000, 0x4000};
  o[0] = as_uint(vloada_half3(zero + 1, (half *)halves).x);
  o[1] = any((int2)(0, zero - 1));
  o[2] = all((int2)(0, zero - 1));
  o[3] = isless((float2)(zero), (float2)(1)).y;
  o[4] = get_local_size(zero + 3);
  o[5] = get_global_id(zero + 3);
}

// The last work-item's minimum and maximum, then a failed and a successful exchange of floats.
// CORE-SAME: {{^}} 80000000 fffffffd 0 3fc00000 1 40200000 4 a
void atomics(global uint *o, uint zero) {
  memory_order order = (memory_order)(zero + memory_order_acq_rel);
  memory_scope scope = (memory_scope)(zero + memory_scope_device);
  atomic_fetch_max_explicit((volatile global atomic_uint *)o, 0x80000000u, order, scope);
  atomic_fetch_min_explicit((volatile global atomic_int *)o + 1, -3, order, scope);
  atomic_inc(o + 6);
  __opencl_atomic_fetch_add((volatile global atomic_uint *)o + 7, get_local_id(0) + 1,
                            memory_order_relaxed, memory_scope_device);
  if (get_local_id(0))
    return;
  volatile global atomic_float *object = (volatile global atomic_float *)o + 5;
  atomic_store(object, 1.5f);
  float expected = 7;
  o[2] = atomic_compare_exchange_strong(object, &expected, 2.5f);
  o[3] = as_uint(expected);
  o[4] = atomic_compare_exchange_strong(object, &expected, 2.5f);
}

// Two copies through a local array that nothing else touches; get_fence; a linked fallback; a cast.
// CORE-SAME: {{^}} fffffffe fffffffe c8 fffffffb 2 1 44332211 1{{$}}
kernel void k(global uint *o) {
  local uint scratch[4];
  if (!get_local_id(0)) {
    conversions(o, ZERO);
    vectors(o + 8, ZERO);
    o[26] = get_fence((generic void *)o) & CLK_GLOBAL_MEM_FENCE;
    // Intel's runtime has one memory, and names the global flag for all of it.
    o[27] = get_fence((generic void *)scratch) - 1 < (CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    o[29] = to_global((generic uint *)o + 1) == o + 1;
    o[28] = amd_bytealign(0x00004433u + ZERO, 0x22110000u, 2u);
  }
  atomics(o + 14, ZERO);
  barrier(ZERO + CLK_GLOBAL_MEM_FENCE);
  event_t events[2] = {async_work_group_copy(scratch, o, 2, 0),
                       async_work_group_copy(scratch + 2, o + 2, 2, 0)};
  wait_group_events(2, events);
  event_t event = 0;
  for (uint part = ZERO; part < 4; part += 2)
    event = async_work_group_copy(o + 22 + part, scratch + part, 2, event);
  wait_group_events(1, &event);
}
