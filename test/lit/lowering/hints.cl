// RUN: %{spirv64} -O0 -c %s -o %t.spv && %{listing} | FileCheck %s
// RUN: %{spirv64} -O2 -c %s -o %t.spv && %{listing} | FileCheck %s
// RUN: oclgen emit config --profile %{share}/profiles/full.json -o %t.cfg
// RUN: %{spirv64} --config %t.cfg -O2 -c %s -o %t.spv && %{listing} | FileCheck %s

// A device without the extension gets neither the hints nor a word about them.
// RUN: oclgen emit config --profile %{share}/profiles/minimal-1.2.json -o %t.cfg
// DEFINE: %{absent} = %{listing} | not grep -E 'KHR|Import$'
// RUN: %{spirv64} --config %t.cfg -O0 -Werror -c %s -o %t.spv && %{absent}
// RUN: %{spirv64} --config %t.cfg -O2 -Werror -c %s -o %t.spv && %{absent}

#include "opencl_ext.h"

// CHECK: OpExtension "SPV_KHR_expect_assume"
// CHECK-LABEL: %scalar = OpFunction
// CHECK: OpExpectKHR %ushort {{%[^ ]+}} %ushort_7
short scalar(short x) { return ocl_expect(x, 7); }

// CHECK-LABEL: %vector = OpFunction
// CHECK: OpExpectKHR %v4uint
int4 vector(int4 x) { return ocl_expect(x, 0); }

// CHECK-LABEL: %branch = OpFunction
// CHECK: OpExpectKHR %bool {{%[^ ]+}} %true
void branch(global int *p) {
  if (ocl_likely(p[0] > 3))
    p[1] = 1;
}

// The optimizer drops an llvm.assume that tells it nothing about a later use.
// CHECK-LABEL: %assumption = OpFunction
// CHECK: OpAssumeTrueKHR
void assumption(int x) { ocl_assume(x > 3); }
