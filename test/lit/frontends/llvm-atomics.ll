; LLVM's own atomics and fences keep their scope and order.
; RUN: opt -load-pass-plugin %{pass} -passes=oclgen-lower %s | llc -O0 -filetype=obj -o %t.spv
; RUN: spirv-val %t.spv && spirv-dis %t.spv | FileCheck %s

; Semantics: Acquire 2, Release 4, AcquireRelease 8, SequentiallyConsistent 16,
; WorkgroupMemory 256, CrossWorkgroupMemory 512.
; CHECK: [[ZERO:%[^ ]+]] = {{OpConstantNull %uint$|OpConstant %uint 0$}}
target triple = "spirv64"

define spir_kernel void @k(ptr addrspace(1) %p, ptr addrspace(3) %q, ptr addrspace(1) %f) {
; CHECK: OpAtomicLoad %uint %p %uint_1 %uint_514
  %a = load atomic i32, ptr addrspace(1) %p syncscope("device") acquire, align 4
; CHECK: OpAtomicStore %q %uint_2 %uint_260
  store atomic i32 %a, ptr addrspace(3) %q syncscope("workgroup") release, align 4
; CHECK: OpAtomicSMin %uint %p %uint_3 %uint_520 %uint_21
  %b = atomicrmw min ptr addrspace(1) %p, i32 21 syncscope("subgroup") acq_rel
; CHECK: OpAtomicUMax %uint %p %uint_4 [[ZERO]] %uint_22
  %c = atomicrmw umax ptr addrspace(1) %p, i32 22 syncscope("singlethread") monotonic

; No scope, and its alias, are the widest.
; CHECK: OpAtomicExchange %uint %p [[ZERO]] %uint_528 %uint_23
  %d = atomicrmw xchg ptr addrspace(1) %p, i32 23 seq_cst
; CHECK: OpAtomicOr %uint %p [[ZERO]] %uint_528 %uint_24
  %e = atomicrmw or ptr addrspace(1) %p, i32 24 syncscope("all_svm_devices") seq_cst

; The new value comes before the one to compare with.
; CHECK: OpAtomicCompareExchange %uint %p %uint_1 %uint_520 %uint_514 %uint_26 %uint_25
  %g = cmpxchg ptr addrspace(1) %p, i32 25, i32 26 syncscope("device") release acquire
; CHECK: OpAtomicLoad %float %f %uint_1 [[ZERO]]
  %h = load atomic float, ptr addrspace(1) %f syncscope("device") monotonic, align 4
; CHECK: OpMemoryBarrier %uint_2 %uint_772
  fence syncscope("workgroup") release
  ret void
}
