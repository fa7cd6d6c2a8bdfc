// DEFINE: %{clang} = clang --config %{share}/declare.cfg --target=spir64 -cl-std=CL3.0 -Wall -Werror %s

// The whole header redeclares what the plugin has declared.
// RUN: clang --config %{share}/declare.cfg --target=spir64 -cl-std=CL3.0 -Werror -fsyntax-only %s \
// RUN:   -include %{generated}/compiler/opencl-c.h
// RUN: %{clang} -O0 -S -emit-llvm -o - | FileCheck %s
// RUN: %{clang} -g -DOPENCL_EXT_FORCE_FALLBACK -c -emit-llvm -o %t.bc

// A fatal error is not lost with the errors that the plugin holds back.
// RUN: %{exits} 1 %{clang} -DFATAL -fsyntax-only 2>&1 | FileCheck %s --check-prefix=FATAL
// FATAL: fatal error: 'absent.h' file not found
#ifdef FATAL
#include "absent.h"
#endif

#include <opencl-c.h>
#include <opencl_ext.h>

// CHECK: call {{.*}} @_Z3dotDv4_fS_(
kernel void k(global float4 *f, global uchar4 *bytes) {
  f[0].x = dot(f[1], f[2]) + dot(bytes[0], bytes[1]);
}
