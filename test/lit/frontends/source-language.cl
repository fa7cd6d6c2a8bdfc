// The source language in a module's metadata changes OpSource and nothing else.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: clang-22 --target=spirv64 -cl-std=CL3.0 -O2 -S -emit-llvm %s -o plain.ll
// RUN: for language in 0 3 4 6 7; do \
// RUN:   printf '!spirv.Source = !{!900}\n!900 = !{i32 %%d, i32 100000}\n' $language | cat plain.ll - | \
// RUN:     opt -load-pass-plugin %{pass} -passes=oclgen-lower | llc -O0 -filetype=obj -o - | \
// RUN:     spirv-dis - -o $language.txt && \
// RUN:   grep OpSource $language.txt >> sources && \
// RUN:   diff -I OpSource 0.txt $language.txt || exit 1; \
// RUN: done
// RUN: FileCheck %s --check-prefix=SOURCE < sources
// RUN: FileCheck %s < 0.txt

// SOURCE: OpSource Unknown
// SOURCE: OpSource OpenCL_C
// SOURCE: OpSource OpenCL_CPP
// SOURCE: OpSource CPP_for_OpenCL
// SOURCE: OpSource SYCL

kernel void k(global long *out, volatile global atomic_int *p) {
  // CHECK: OpAtomicIAdd %uint %{{[^ ]+}} %uint_1
  // CHECK: OpSConvert %ulong
  out[get_global_id(0)] = convert_long(atomic_fetch_add(p, 7));
  // CHECK: OpControlBarrier %uint_2 %uint_1
  work_group_barrier(CLK_GLOBAL_MEM_FENCE, memory_scope_device);
}
