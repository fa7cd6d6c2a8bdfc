// What stock clang 22 gets wrong, with the operands that the specifications ask for.
// RUN: %{spirv64} -cl-std=CL3.0 -O0 -c %s -o %t.spv && %{listing} | FileCheck %s
// RUN: %{spirv64} -cl-std=CL3.0 -O2 -c %s -o %t.spv && %{listing} | FileCheck %s
// RUN: %{spirv32} -cl-std=CL3.0 -O2 -c %s -o %t.spv && %{listing} | FileCheck %s

// The pass also runs under opt, on what clang's own table and header declare.
// DEFINE: %{lower} = opt -load-pass-plugin %{pass} -passes=oclgen-lower | \
// DEFINE:   llc --spirv-ext=+SPV_EXT_shader_atomic_float_add -filetype=obj -o %t.spv
// DEFINE: %{stock} = clang --target=spirv64 -cl-std=CL3.0 -c -emit-llvm %s -o - \
// DEFINE:   -Xclang -cl-ext=-__opencl_c_generic_address_space,-__opencl_c_pipes,-__opencl_c_device_enqueue
// RUN: %{stock} | %{lower} && %{listing} | FileCheck %s
// RUN: %{stock} -cl-no-stdinc -include opencl-c.h | %{lower} && %{listing} | FileCheck %s

// Scopes: 0 CrossDevice, 1 Device, 2 Workgroup, 3 Subgroup. Semantics: 2 acquire, 4 release,
// 8 both, 16 sequentially consistent, 256 local memory, 512 global memory.

// CHECK-COUNT-2: LinkageAttributes "_Z{{.*}}_twice{{.*}}" Import
// CHECK-NOT: Import{{$}}

// CHECK-LABEL: %widen = OpFunction
// CHECK: OpSConvert %ulong
// CHECK: OpUConvert %v4uint
long widen(int x, uchar4 y, global int4 *out) {
  long wide = convert_long(x);
  *out = convert_int4(y);
  return wide;
}

// CHECK-LABEL: %scopes = OpFunction
// CHECK: OpAtomicIAdd %uint {{%[^ ]+}} %uint_3 %uint_512 %uint_11
// CHECK: OpAtomicIAdd %uint {{%[^ ]+}} %uint_2 %uint_514 %uint_12
// CHECK: OpAtomicIAdd %uint {{%[^ ]+}} %uint_1 %uint_516 %uint_13
// CHECK: OpAtomicIAdd %uint {{%[^ ]+}} %uint_0 %uint_520 %uint_14
// CHECK: OpAtomicIAdd %uint {{%[^ ]+}} %uint_1 %uint_528 %uint_15
// CHECK: OpAtomicIAdd %uint {{%[^ ]+}} %uint_1 %uint_0 %uint_16
// CHECK: OpAtomicIAdd %uint {{%[^ ]+}} %uint_2 %uint_0 {{%[^ ]+$}}
void scopes(volatile global atomic_uint *a) {
  atomic_fetch_add_explicit(a, 11u, memory_order_relaxed, memory_scope_sub_group);
  atomic_fetch_add_explicit(a, 12u, memory_order_acquire, memory_scope_work_group);
  atomic_fetch_add_explicit(a, 13u, memory_order_release, memory_scope_device);
  atomic_fetch_add_explicit(a, 14u, memory_order_acq_rel, memory_scope_all_svm_devices);
  atomic_fetch_add(a, 15u);
  atomic_add((volatile global uint *)a, 16u);
  __opencl_atomic_fetch_add(a, 17u, memory_order_relaxed, memory_scope_work_group);
}

// CHECK-LABEL: %accesses = OpFunction
// CHECK: OpAtomicLoad %uint {{%[^ ]+}} %uint_1 %uint_514
// CHECK: OpAtomicLoad %uint {{%[^ ]+}} %uint_2 %uint_258
// CHECK: OpAtomicStore {{%[^ ]+}} %uint_1 %uint_516
void accesses(global atomic_int *a, local atomic_int *b) {
  int sum = atomic_load_explicit(a, memory_order_acquire);
  sum += __opencl_atomic_load(b, memory_order_acquire, memory_scope_work_group);
  __opencl_atomic_store(a, sum, memory_order_release, memory_scope_device);
}

// CHECK-LABEL: %extremes = OpFunction
// CHECK: OpAtomicUMax
// CHECK: OpAtomicSMin
// CHECK: [[NEGATED:%[^ ]+]] = OpFNegate %float
// CHECK: OpAtomicFAddEXT %float {{.*}} [[NEGATED]]
void extremes(global atomic_uint *a, global atomic_int *b, global atomic_float *c, float x) {
  atomic_fetch_max(a, 1u);
  atomic_fetch_min(b, -3);
  atomic_fetch_sub(c, x);
}

// CHECK-LABEL: %barriers = OpFunction
// CHECK: OpControlBarrier %uint_2 %uint_3 %uint_528
// CHECK: OpControlBarrier %uint_2 %uint_2 %uint_784
void barriers(void) {
  work_group_barrier(CLK_GLOBAL_MEM_FENCE, memory_scope_sub_group);
  barrier(CLK_GLOBAL_MEM_FENCE | CLK_LOCAL_MEM_FENCE);
}

// Each memory_scope, from sub_group (4) and device (2) down to work_item (0).
// CHECK-LABEL: %scope_at_run_time = OpFunction
// CHECK-DAG: [[A:%[^ ]+]] = OpIEqual %bool {{%[^ ]+}} %uint_0
// CHECK-DAG: [[B:%[^ ]+]] = OpSelect %uint [[A]] %uint_4 %uint_0
// CHECK-DAG: [[C:%[^ ]+]] = OpIEqual %bool {{%[^ ]+}} %uint_4
// CHECK-DAG: [[D:%[^ ]+]] = OpSelect %uint [[C]] %uint_3 [[B]]
// CHECK-DAG: [[E:%[^ ]+]] = OpIEqual %bool {{%[^ ]+}} %uint_1
// CHECK-DAG: [[F:%[^ ]+]] = OpSelect %uint [[E]] %uint_2 [[D]]
// CHECK-DAG: [[G:%[^ ]+]] = OpIEqual %bool {{%[^ ]+}} %uint_2
// CHECK-DAG: [[H:%[^ ]+]] = OpSelect %uint [[G]] %uint_1 [[F]]
// CHECK: OpMemoryBarrier [[H]] %uint_520
void scope_at_run_time(memory_scope scope) {
  atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, memory_order_acq_rel, scope);
}

// CHECK-LABEL: %level = OpFunction
// CHECK: OpImageSampleExplicitLod %v4uint {{.*}} Lod %float_2
int4 level(read_only image2d_t image, sampler_t sampler) {
  return read_imagei(image, sampler, (float2)(0), 2.0f);
}

// A name that only starts like a builtin's stays an import.
uint __attribute__((overloadable)) convert_uint_twice(float);
uint __attribute__((overloadable)) work_group_reduce_add_twice(uint);
// CHECK-LABEL: %imports = OpFunction
// CHECK-COUNT-2: OpFunctionCall
uint imports(float x) { return work_group_reduce_add_twice(convert_uint_twice(x)); }
