// One extension's header adds to clang's declarations, or to ours.
// RUN: rm -rf %t && oclgen emit header %S/Inputs/acme.td --only cl_acme -o %t/acme.h
// RUN: not grep fmax %t/acme.h
// DEFINE: %{compile} = clang-22 --target=spir64 -cl-std=CL3.0 -Werror -fsyntax-only %s
// RUN: %{compile} -Dcl_acme -include %t/acme.h
// RUN: cp %{generated}/compiler/opencl-c-base.h %t/drivers-own.h
// RUN: %{compile} -Dcl_acme -nobuiltininc -cl-no-stdinc -Xclang -fdeclare-opencl-builtins \
// RUN:   -include %t/drivers-own.h -include %t/acme.h
// RUN: not %{compile} -include %t/acme.h
// RUN: oclgen generate %S/Inputs/acme.td --only core,cl_acme -o %t/all
// RUN: not grep amd_pack %t/all/compiler/opencl-c.h
// RUN: %{compile} -Dcl_acme -cl-no-stdinc -include %t/all/compiler/opencl-c.h

_Static_assert(ACME_TWICE(ACME_EXACT) == 14, "");

kernel void k(global int4 *p) { p[0] = max(acme_mix(p[1], p[2], ACME_FAST), 0); }
