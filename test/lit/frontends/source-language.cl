// The source language in a module's metadata changes OpSource and nothing else.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: clang-22 --target=spirv64 -cl-std=CL3.0 -O2 -S -emit-llvm %s -o plain.ll
// RUN: opt -load-pass-plugin %{pass} -passes=oclgen-lower plain.ll | llc -O0 -filetype=obj -o - | spirv-dis - -o plain.txt
// RUN: FileCheck %s < plain.txt
// RUN: for edit in 's/!{i32 3, i32 0}/!{i32 1, i32 2}/' '/^!opencl.ocl.version/d' \
// RUN:     's/^!opencl.ocl.version/!opencl.cxx.version/'; do \
// RUN:   sed "$edit" plain.ll | opt -load-pass-plugin %{pass} -passes=oclgen-lower | \
// RUN:     llc -O0 -filetype=obj -o - | spirv-dis - -o edited.txt && \
// RUN:   not cmp -s plain.txt edited.txt && diff -I OpSource plain.txt edited.txt || exit 1; \
// RUN: done

kernel void k(global long *out, volatile global atomic_int *p) {
  // CHECK: OpAtomicIAdd %uint %{{[^ ]+}} %uint_1
  // CHECK: OpSConvert %ulong
  out[get_global_id(0)] = convert_long(atomic_fetch_add(p, 7));
  // CHECK: OpControlBarrier %uint_2 %uint_1
  work_group_barrier(CLK_GLOBAL_MEM_FENCE, memory_scope_device);
}
