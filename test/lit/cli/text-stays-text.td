// No text of a spec escapes from a comment in any output.
// RUN: rm -rf %t && oclgen generate %s -o %t
// RUN: grep -q ESCAPED %t/compiler/opencl-c.h
// RUN: not grep -rE '^(#error )?ESCAPED' %t
// RUN: echo 'kernel void k(global int *p) { *p = acme_id(ACME_ONE); }' > %t.cl
// DEFINE: %{compile} = clang-22 --target=spir64 -cl-std=CL3.0 -Wall -Werror -fsyntax-only %t.cl
// RUN: %{compile} -Dcl_acme -cl-no-stdinc -include %t/compiler/opencl-c.h
// RUN: %{compile} -include %t/include/opencl_ext.h
// RUN: llvm-tblgen %t/clang/OpenCLBuiltins.td -null-backend

defvar Hostile = [{ends */ ESCAPED /* opens
#error ESCAPED
ESCAPED ??/
and continues \}];

def cl_acme : Extension {
  let Summary = Hostile;
  let Source = Hostile;
  let Version = Hostile;
}

let Summary = Hostile in {
  def : Macro<"ACME_ONE", "1">;
  def : Alias<"acme_t", "int">;
  def : Builtin<"int acme_id(acme_t x)", (unlowered Hostile)> {
    let Fallback = [{ return x; }];
  }
}
