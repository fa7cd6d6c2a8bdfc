; A scope that the table lacks is an error, and not a guess.
; RUN: %{exits} 1 opt -load-pass-plugin %{pass} -passes=oclgen-lower %s -disable-output 2>&1 | FileCheck %s
; CHECK: error: {{.*}}no scope is named 'galaxy'

target triple = "spirv64"

define spir_kernel void @k(ptr addrspace(1) %p) {
  %a = atomicrmw add ptr addrspace(1) %p, i32 1 syncscope("galaxy") monotonic
  ret void
}
