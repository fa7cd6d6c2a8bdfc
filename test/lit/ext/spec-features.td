// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A spec can have vectors of 32, several implementations, and a fallback for
// some overloads only.

// RUN: oclgen generate %s --only core,cl_acme_wide -o %t
// RUN: echo 'float f(float32 v, int n) { return acme_last(v) + acme_pick(n); }' > %t.cl
// DEFINE: %{compile} = %{clang} -O1 -S -emit-llvm -o - %t.cl
// RUN: %{compile} -Dcl_acme_wide -cl-no-stdinc -include %t/compiler/opencl-c.h | FileCheck %s --check-prefix=NATIVE
// NATIVE: @_Z9acme_lastDv32_f(<32 x float>

// DEFINE: %{emulated} = %{compile} -include %t/include/opencl_ext.h
// RUN: %{emulated} | FileCheck %s -DVALUE=1
// RUN: %{emulated} -DGOOD | FileCheck %s -DVALUE=2
// RUN: %{emulated} -DGOOD -DBEST | FileCheck %s -DVALUE=3
// CHECK: extractelement <32 x float> {{.*}} 31
// CHECK: fadd float {{.*}}, [[VALUE]].0
// RUN: not grep 'acme_pick(uint x' %t/include/opencl_ext.h

def cl_acme_wide : Extension;
def Float32 : VendorVector<Float, 32>;

def : Builtin<"float acme_last(float32 v)"> { let Fallback = "return v[31];"; }

let For = (each Types<[Int, UInt]>:$T), FallbackFor = (each Int:$T) in
def : Builtin<"int acme_pick(T x)"> { let Fallback = "return 1;"; }
let Requires = [Defined<"BEST">] in
def : Implementation<"int acme_pick(int x)", "return 3;">;
let Requires = [Defined<"GOOD">] in
def : Implementation<"int acme_pick(int x)", "return 2;">;
