// A program that knows only Grammar.inc finds the ids that spirv-dis finds.

// REQUIRES: spirv-tools
// RUN: clang++ -std=c++17 -Wall -Wextra -Werror -I %{generated}/spirv %S/Inputs/walk.cpp -o %t.walk
// RUN: clang --target=spirv64 -cl-std=CL2.0 -O2 -c %s -o %t.spv
// RUN: %t.walk < %t.spv > %t.ours
// RUN: spirv-dis --raw-id --no-header --no-indent %t.spv \
// RUN:   | awk '{ s = ""; for (i = 1; i <= NF; ++i) if ($i ~ /^(%%[0-9]+|Op[A-Z].*)$/) s = s (s ? " " : "") $i; print s }' \
// RUN:   | diff - %t.ours
// RUN: FileCheck %s < %t.ours

// CHECK-DAG: OpEntryPoint %
// CHECK-DAG: OpImageSampleExplicitLod %
// CHECK-DAG: OpSwitch %
// CHECK-DAG: OpPhi %

// A spec's own instruction is there too.
// RUN: echo 'def OpAcme : Instruction<9000, true, "IdRef LiteralInteger?", "AcmeCap", 0, "SPV_ACME_x">;' > %t.td
// RUN: oclgen emit spirv-grammar %t.td | FileCheck %s --check-prefix=OWN
// OWN: {"OpAcme", 9000, true, true, {{.*}}, 2}, {"AcmeCap", 0, "SPV_ACME_x"}}

__attribute__((reqd_work_group_size(4, 1, 1)))
kernel void walk(global float4 *out, image2d_t image, sampler_t sampler, int n) {
  for (int i = get_global_id(0); i < n; ++i)
    switch (i) {
    case 1: out[i] = read_imagef(image, sampler, (float2)(i, n)); break;
    case 5: out[2] = fmax(out[n], out[i].wzyx); break;
    case 9: barrier(CLK_GLOBAL_MEM_FENCE); break;
    }
}
